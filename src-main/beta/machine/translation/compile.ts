import { MEMORY_WORDS } from '../../architecture';
import { encodeModule, FunctionBody, Op } from '../../wasm';
import type { Machine } from '../machine';
import { nestedBlocksOf } from './blocks';
import type { Coverage } from './coverage';
import { flowGraphOf } from './flow-graph';
import type { FlowNode } from './flow-graph';
import type { Exit } from './region-code';
import { writeRegion } from './region-writer';
import { regionsOf } from './regions';
import type { Region } from './regions';

/** Entries' ids have 16 bits, and a region has no more entries than instructions. */
const MOST_INSTRUCTIONS = 65_000;
const KEPT_MODULES = 8;

/** While a module lives, V8 gives its optimised code to any other with the same bytes, such as that of a second run. */
const recentModules: WebAssembly.Module[] = [];

export interface CompiledCode {
  /** Runs from an entry, and gives back how it ended, as a region's function does, but never an entry. */
  run(entryId: number): number;
  exits: Exit[];
  /** Every instruction that was translated, some of them more than once. */
  nodes: FlowNode[];
  /** By id, from 1: the place of each entry in the table of entries. */
  entrySlots: number[];
}

export const hasCompiledBefore = (): boolean => recentModules.length > 0;

export const entrySlotOf = (pc: number, wordIndex: number): number => wordIndex + (pc < 0 ? MEMORY_WORDS : 0);

/** Translates the code that has run into one module. Undefined if there is none to translate. */
export function compile(
  machine: Machine,
  memory: WebAssembly.Memory,
  coverage: Coverage,
  regionSize: number,
): CompiledCode | undefined {
  let nodes: FlowNode[] = [];
  const regions: Region[] = [];
  const entrySlots = [-1];
  for (const space of coverage.spaces.values()) {
    const graph = flowGraphOf(machine, space, coverage);
    const ofSpace = regionsOf(nestedBlocksOf(graph), space, regionSize, entrySlots.length);
    const entries = ofSpace.flatMap(({ root }) => root.entries);
    if (entrySlots.length + entries.length > MOST_INSTRUCTIONS) continue;
    for (const {
      nodes: [first],
    } of entries)
      entrySlots.push(entrySlotOf(first.pc, first.wordIndex));
    nodes = nodes.concat(graph);
    regions.push(...ofSpace);
  }
  if (regions.length === 0) return undefined;

  const exits: Exit[] = [];
  const functions = regions.map((region) => writeRegion(machine, region, coverage.seen, exits));
  const module = new WebAssembly.Module(encodeModule([...functions, writeDispatcher(regions)]));
  if (recentModules.push(module) > KEPT_MODULES) recentModules.shift();
  const { f } = new WebAssembly.Instance(module, { m: { m: memory } }).exports;
  return { run: f as CompiledCode['run'], exits, nodes, entrySlots };
}

/** Calls the region that holds the entry, and so on for as long as each gives back an entry. */
function writeDispatcher(regions: Region[]): FunctionBody {
  const code = new FunctionBody();
  const entryId = 0;
  code.open(Op.block, 'done').open(Op.loop, 'again');
  for (const region of [...regions].reverse()) code.open(Op.block, region);
  const regionOfEntry = regions.flatMap((region) => region.root.entries.map(() => region));
  code.get(entryId).brTable(['done', ...regionOfEntry], 'done');
  regions.forEach((_, index) => code.end().get(entryId).call(index).set(entryId).br('again'));
  return code.end().end().get(entryId);
}
