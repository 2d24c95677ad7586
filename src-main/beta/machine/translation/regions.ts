// Cuts nested blocks into regions, each of which becomes one function, and chooses their entries.
import { sizeOf } from './blocks';
import type { Block, Item, Loop } from './blocks';
import type { CodeSpace } from './coverage';

/** The end of a budget is left to the interpreter, so this bounds its share. */
const MOST_STEPS_TO_CHECK = 192;

export interface Region {
  space: CodeSpace;
  /** Holds all the rest, and has no header: it begins with a dispatch to any of its entries. */
  root: Loop;
  blocks: Block[];
}

export function holds(loop: Loop, block: Block): boolean {
  let around = block.loop;
  while (around && around !== loop) around = around.parent;
  return around === loop;
}

/** Entries get ids from `firstId` on, in order. A loop is cut only if it is larger than a region. */
export function regionsOf(items: Item[], space: CodeSpace, regionSize: number, firstId: number): Region[] {
  const regions: Region[] = [];
  const pack = (item: Item): void => {
    if (item.kind === 'loop' && item.size > regionSize) return item.items.forEach(pack);
    if (regions.length === 0 || regions[regions.length - 1].root.size + sizeOf(item) > regionSize)
      regions.push({
        space,
        root: { kind: 'loop', items: [], parent: undefined, size: 0, entries: [] },
        blocks: [],
      });
    const { root, blocks } = regions[regions.length - 1];
    root.items.push(item);
    root.size += sizeOf(item);
    if (item.kind === 'loop') item.parent = root;
    else item.loop = root;
    listBlocks(item, blocks);
  };
  items.forEach(pack);

  let nextId = firstId;
  for (const { root, blocks } of regions) {
    const entries = new Set(blocks.filter((block) => needsEntry(block, root)));
    spaceOutChecks(blocks, root, entries);
    for (const block of blocks) {
      if (!entries.has(block)) continue;
      block.entryId = nextId++;
      block.unpaidSteps = 0;
      for (let loop = block.loop; loop; loop = loop.parent) loop.entries.push(block);
    }
  }
  return regions;
}

function listBlocks(item: Item, blocks: Block[]): void {
  if (item.kind === 'block') item.position = blocks.push(item) - 1;
  else for (const inner of item.items) listBlocks(inner, blocks);
}

/** Only a forward branch within a loop, or out of it, reaches a block with no dispatch and no check. */
function needsEntry(block: Block, root: Loop): boolean {
  const { nodes, predecessors, position, loop = root } = block;
  if (nodes[0].isEntry || predecessors.length === 0) return true;
  return predecessors.some((from) => !holds(loop, from) || from.position >= position);
}

/** Works out each `stepsToCheck`, and adds entries where it would be too large. */
function spaceOutChecks(blocks: Block[], root: Loop, entries: Set<Block>): void {
  for (const block of [...blocks].reverse()) {
    let further = 0;
    for (const next of block.successors) {
      if (!next || entries.has(next) || !holds(root, next)) continue;
      if (block.nodes.length + next.stepsToCheck > MOST_STEPS_TO_CHECK) entries.add(next);
      else further = Math.max(further, next.stepsToCheck);
    }
    block.stepsToCheck = block.nodes.length + further;
  }
}
