// Joins instructions into blocks, and nests the blocks in loops, as WebAssembly's structured control needs them.
import type { FlowNode } from './flow-graph';

const LONGEST_BLOCK = 96;
/** Deeper cycles become no loops of their own, and go round by the dispatch of the loop that holds them. */
const DEEPEST_LOOP = 8;

/** Instructions that always run one after the other, across unconditional branches, calls and returns too. */
export interface Block {
  kind: 'block';
  nodes: FlowNode[];
  /** For each successor of the last node; undefined where that is not translated. */
  successors: (Block | undefined)[];
  predecessors: Block[];
  /** The innermost loop that holds it. */
  loop: Loop | undefined;
  /** Its place among the blocks of its region. */
  position: number;
  /** Not 0 if a dispatch can lead here. The budget is checked at such a block. */
  entryId: number;
  /** The most steps from its start to the next check of the budget. */
  stepsToCheck: number;
  /** Steps that have been taken at its start, but not yet subtracted from the budget. */
  unpaidSteps: number | undefined;
  /** Scratch for the searches. */
  mark: unknown;
}

/** A cycle of blocks. The first item is its header, which backward branches lead to. */
export interface Loop {
  kind: 'loop';
  items: Item[];
  parent: Loop | undefined;
  /** In instructions. */
  size: number;
  /** The entries within it, in order. */
  entries: Block[];
}

export type Item = Block | Loop;

export const sizeOf = (item: Item): number => (item.kind === 'loop' ? item.size : item.nodes.length);

/** In an order in which control only goes forward, but for the branches that close a loop. */
export function nestedBlocksOf(nodes: FlowNode[]): Item[] {
  return nest(reversePostorder(blocksOf(nodes)), undefined, 0);
}

function blocksOf(nodes: FlowNode[]): Block[] {
  const blockAt = new Map<FlowNode, Block>();
  const heads = nodes.filter(({ isEntry, predecessors }) => isEntry || predecessors === 0);
  for (const head of heads) {
    if (blockAt.has(head)) continue;
    const chain = [head];
    let last = head;
    while (last.successors.length === 1 && chain.length < LONGEST_BLOCK) {
      const next = last.successors[0];
      if (!next.instruction || next.isEntry || next.predecessors > 1) break;
      chain.push((last = next));
    }
    blockAt.set(head, {
      kind: 'block',
      nodes: chain,
      successors: [],
      predecessors: [],
      loop: undefined,
      position: 0,
      entryId: 0,
      stepsToCheck: 0,
      unpaidSteps: undefined,
      mark: undefined,
    });
    for (const next of last.successors) if (next.instruction) heads.push(next);
  }
  for (const block of blockAt.values()) {
    block.successors = block.nodes[block.nodes.length - 1].successors.map((node) => blockAt.get(node));
    for (const successor of block.successors) successor?.predecessors.push(block);
  }
  return [...blockAt.values()];
}

function reversePostorder(blocks: Block[]): Block[] {
  const order: Block[] = [];
  for (const root of blocks) {
    if (root.mark) continue;
    root.mark = true;
    for (const path = [root]; path.length > 0;) {
      const next = path[path.length - 1].successors.find((successor) => successor && !successor.mark);
      if (next) {
        next.mark = true;
        path.push(next);
      } else order.push(path.pop() as Block);
    }
  }
  return order.reverse();
}

/** Kosaraju's algorithm, on blocks in reverse postorder: each strongly connected component becomes a loop. */
function nest(blocks: Block[], parent: Loop | undefined, depth: number): Item[] {
  const unplaced = {};
  for (const block of blocks) {
    block.mark = unplaced;
    block.loop = parent;
  }
  if (depth === DEEPEST_LOOP) return blocks;

  const components: Block[][] = [];
  for (const head of blocks) {
    if (head.mark === unplaced) {
      const component: Block[] = [];
      components.push(component);
      head.mark = component;
      for (const found = [head]; found.length > 0;) {
        for (const predecessor of (found.pop() as Block).predecessors) {
          if (predecessor.mark !== unplaced) continue;
          predecessor.mark = component;
          found.push(predecessor);
        }
      }
    }
    (head.mark as Block[]).push(head);
  }

  return components.map(([header, ...rest]): Item => {
    if (rest.length === 0 && !header.successors.includes(header)) return header;
    const loop: Loop = { kind: 'loop', items: [], parent, size: 0, entries: [] };
    header.loop = loop;
    loop.items = [header, ...nest(rest, loop, depth + 1)];
    loop.size = loop.items.reduce((sum, item) => sum + sizeOf(item), 0);
    return loop;
  });
}
