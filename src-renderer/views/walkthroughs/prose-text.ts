import { h } from 'vue';
import type { VNodeChild } from 'vue';
import type { Prose } from '../../../src-main/protocol/walkthroughs';

/** Shows a walkthrough's text. Strings only ever become text nodes. */
export function ProseText({ prose }: { prose: Prose[] }): VNodeChild[] {
  return prose.map((part) =>
    typeof part === 'string' ? part : h(part.tag, ProseText({ prose: part.children })),
  );
}
ProseText.props = ['prose'];
