// Markdown as a tree of a few harmless elements. No HTML string is ever made, so none can reach the page.
import MarkdownIt from 'markdown-it';
import type { Token } from 'markdown-it';

const TAGS = [
  ...['p', 'h2', 'h3', 'h4', 'blockquote', 'pre', 'ul', 'ol', 'li', 'hr', 'br', 'em', 'strong', 's', 'code'],
  ...['table', 'thead', 'tbody', 'tr', 'th', 'td'],
];

/** Text, or one of the elements above, with no attributes. An `img` names its `source`, and holds its description. */
export type Prose = string | { tag: string; children: Prose[]; source?: string };

const markdown = new MarkdownIt({ html: false, linkify: false });

export function tokenize(text: string): Token[] {
  // Text copied from a web page may have no-break spaces, which would keep "## " from starting a step.
  return markdown.parse(text.replaceAll('\u00a0', ' '), {});
}

/** A whole document, whose title stands under the window's own. */
export function documentProse(text: string): Prose[] {
  return proseOf(tokenize(text), (level) => `h${Math.min(level + 1, 4)}`);
}

/** One line of Markdown, such as a hint. */
export function inlineProse(text: string): Prose[] {
  return proseOf(markdown.parseInline(text, {}));
}

export function plainText(prose: Prose[]): string {
  return prose.map((part) => (typeof part === 'string' ? part : plainText(part.children))).join('');
}

export function proseOf(tokens: Token[], headingTag: (level: number) => string = () => 'h3'): Prose[] {
  const root: Prose[] = [];
  const open: { token: Token; children: Prose[] }[] = [];
  const add = (parts: Prose[]): void => {
    const siblings = open.at(-1)?.children ?? root;
    for (const part of parts) siblings.push(part);
  };
  for (const token of tokens) {
    if (token.nesting === 1) open.push({ token, children: [] });
    else if (token.nesting === 0) add(leafOf(token));
    else {
      const closed = open.pop();
      if (closed) add(branchOf(closed.token, closed.children, headingTag));
    }
  }
  return root;
}

function branchOf(token: Token, children: Prose[], headingTag: (level: number) => string): Prose[] {
  if (token.type === 'link_open') {
    const address = String(token.attrGet('href'));
    return plainText(children) === address ? children : [...children, ` (${address})`];
  }
  const tag = token.type === 'heading_open' ? headingTag(Number(token.tag[1])) : token.tag;
  return token.hidden || !TAGS.includes(tag) ? children : [{ tag, children }];
}

function leafOf(token: Token): Prose[] {
  const { type, tag, content, children } = token;
  switch (type) {
    case 'inline':
      return proseOf(children ?? []);
    case 'image':
      return [{ tag, children: [content], source: markdown.normalizeLinkText(String(token.attrGet('src'))) }];
    case 'softbreak':
      return [' '];
    case 'hardbreak':
    case 'hr':
      return [{ tag, children: [] }];
    case 'code_inline':
      return [{ tag: 'code', children: [content] }];
    case 'fence':
    case 'code_block':
      return [{ tag: 'pre', children: [content.trimEnd()] }];
    default:
      return content ? [content] : [];
  }
}
