import { h } from 'vue';
import type { VNodeChild } from 'vue';
import type { Prose } from '../../src-main/base/prose';

interface ProseProps {
  prose: Prose[];
  /** Without it, a picture's description stands in its place. */
  showImage?: (source: string, description: string) => VNodeChild;
}

/** Shows what was written in Markdown. Strings only ever become text nodes. */
export function ProseText({ prose, showImage }: ProseProps): VNodeChild[] {
  return prose.map((part) => {
    if (typeof part === 'string') return part;
    if (part.source === undefined) return h(part.tag, ProseText({ prose: part.children, showImage }));
    const description = part.children.join('');
    return showImage?.(part.source, description) ?? description;
  });
}
ProseText.props = ['prose', 'showImage'];
