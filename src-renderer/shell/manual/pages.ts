// The project's own pages, bundled so that they can be read offline.
import MarkdownIt from 'markdown-it';
import { dirname, join } from 'pathe';

const TEXTS = import.meta.glob<string>(['../../../docs/*.md', '../../../{README,CHANGELOG}.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const FIRST_PAGE = 'README.md';

export type MarkdownToken = ReturnType<InstanceType<typeof MarkdownIt>['parse']>[number];

/** A page by its path in the repository, and one of its headings. */
export interface ManualPlace {
  path: string;
  anchor?: string;
}

export interface ManualPage {
  path: string;
  title: string;
  tokens: MarkdownToken[];
  /** Each heading, with all the text under it in lower case. */
  sections: { anchor: string; heading: string; text: string }[];
}

const markdown = new MarkdownIt();

function pageOf(path: string, text: string): ManualPage {
  const tokens = markdown.parse(text, {});
  const sections: ManualPage['sections'] = [];
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open') {
      const heading = tokens[index + 1].content.replaceAll('`', '');
      // As GitHub names them, so that the pages' links work in both places.
      const anchor = heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-');
      token.attrSet('data-anchor', anchor);
      sections.push({ anchor, heading, text: '' });
    } else if (sections.length > 0) sections[sections.length - 1].text += ` ${token.content.toLowerCase()}`;
  });
  return { path, title: sections[0].heading, tokens, sections };
}

const listing = TEXTS[`../../../${FIRST_PAGE}`];

/** In the order in which the first page lists them. */
export const PAGES: ManualPage[] = Object.entries(TEXTS)
  .map(([path, text]) => pageOf(path.replaceAll('../', ''), text))
  .sort((a, b) => listing.lastIndexOf(`(${a.path})`) - listing.lastIndexOf(`(${b.path})`));

/** Where a link on a page leads, if it stays within the manual. */
export function targetOf(from: ManualPage, address: string): ManualPlace | undefined {
  const [file, anchor] = address.split('#');
  const path = file ? join(dirname(from.path), file) : from.path;
  return PAGES.some((page) => page.path === path) ? { path, anchor } : undefined;
}

/** The sections that hold every word, those with one in their heading first. */
export function search(query: string): (ManualPlace & { heading: string; pageTitle: string })[] {
  const words = query.toLowerCase().split(/\s+/);
  const inHeading = (heading: string): number =>
    Number(words.some((word) => heading.toLowerCase().includes(word)));
  return PAGES.flatMap(({ path, title, sections }) =>
    sections
      .filter(({ text }) => words.every((word) => text.includes(word)))
      .map(({ anchor, heading }) => ({ path, anchor, heading, pageTitle: title })),
  ).sort((a, b) => inHeading(b.heading) - inHeading(a.heading));
}
