import { h } from 'vue';
import type { VNodeChild } from 'vue';
import { targetOf } from './pages';
import type { ManualPage, ManualPlace, MarkdownToken } from './pages';

/** A page as elements. Pictures are left out, and a link that leaves the manual is plain text. */
export function PageContent({ page, go }: { page: ManualPage; go(place: ManualPlace): void }): VNodeChild[] {
  function element(token: MarkdownToken, children: VNodeChild[]): VNodeChild {
    if (token.hidden) return children;
    if (token.type !== 'link_open')
      return h(token.tag, { 'data-anchor': token.attrGet('data-anchor') }, children);
    const target = targetOf(page, String(token.attrGet('href')));
    const onClick = (event: Event): void => {
      event.preventDefault();
      if (target) go(target);
    };
    return target ? h('a', { href: '#', onClick }, children) : children;
  }

  function leaf({ type, content, children }: MarkdownToken): VNodeChild {
    if (type === 'inline') return render(children ?? []);
    if (type === 'fence') return h('pre', content.trimEnd());
    if (type === 'code_inline') return h('code', content);
    return type === 'softbreak' ? ' ' : type === 'text' && content;
  }

  function render(tokens: MarkdownToken[]): VNodeChild[] {
    const open: { token?: MarkdownToken; children: VNodeChild[] }[] = [{ children: [] }];
    for (const token of tokens) {
      if (token.nesting === 1) open.push({ token, children: [] });
      else {
        const closed = token.nesting === -1 ? open.pop() : undefined;
        open[open.length - 1].children.push(
          closed?.token ? element(closed.token, closed.children) : leaf(token),
        );
      }
    }
    return open[0].children;
  }

  return render(page.tokens);
}
PageContent.props = ['page', 'go'];
