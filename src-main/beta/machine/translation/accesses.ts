// Finds the loads and stores of a block that lie at known distances from each other, as a run of PUSHes does.
// One test at the first of them then serves for all.
import { R31, REGISTER_COUNT } from '../../architecture';
import { constantOf, Opcode, opcodeOf, raOf, rbOf, rcOf } from '../../instructions';
import { Seen } from './coverage';
import type { FlowNode } from './flow-graph';

const WIDEST_GROUP_BYTES = 256;
const REGISTERS = Array.from({ length: REGISTER_COUNT }, (_, register) => register);

/** Offsets are in bytes, from the address of the group's first access. */
export interface AccessGroup {
  first: FlowNode;
  lowest: number;
  highest: number;
  storeOffsets: number[];
  /** The local that holds the lowest address. The writer chooses it. */
  local: number;
}

export type Access =
  { kind: 'grouped'; group: AccessGroup; offset: number } | { kind: 'constant'; address: number };

/** Has nothing for an LD or ST that must work out and test its address alone. */
export function accessesOf(nodes: FlowNode[], seen: Uint8Array): Map<FlowNode, Access> {
  const accesses = new Map<FlowNode, Access>();
  if (!nodes.some(({ word }) => opcodeOf(word) === Opcode.LD || opcodeOf(word) === Opcode.ST))
    return accesses;
  // Each register holds an unknown value, which is named by a number, plus a known offset. R31 names zero.
  const values = REGISTERS.slice();
  const offsets = new Array<number>(REGISTER_COUNT).fill(0);
  let nextValue = REGISTER_COUNT;
  const groups = new Map<number, { group: AccessGroup; origin: number }>();

  for (const node of nodes) {
    const { word, instruction } = node;
    const kind = instruction?.kind;
    const name = instruction?.name;
    const isFixed = (seen[node.wordIndex] & Seen.Rewritten) === 0;
    const value = values[raOf(word)];
    const offset = (offsets[raOf(word)] + (name === 'SUBC' ? -constantOf(word) : constantOf(word))) | 0;

    if ((kind === 'load' || kind === 'store') && isFixed) {
      if (value === R31) accesses.set(node, { kind: 'constant', address: offset });
      else if ((seen[node.wordIndex] & Seen.OddAddress) === 0) {
        let open = groups.get(value);
        if (
          !open ||
          (offset - open.origin) % 4 !== 0 ||
          Math.abs(offset - open.origin) > WIDEST_GROUP_BYTES / 2
        ) {
          open = {
            group: { first: node, lowest: 0, highest: 0, storeOffsets: [], local: 0 },
            origin: offset,
          };
          groups.set(value, open);
        }
        const { group } = open;
        const distance = offset - open.origin;
        group.lowest = Math.min(group.lowest, distance);
        group.highest = Math.max(group.highest, distance);
        if (kind === 'store') group.storeOffsets.push(distance);
        accesses.set(node, { kind: 'grouped', group, offset: distance });
      }
    }

    const { destination } = node;
    if (destination === R31) continue;
    const isMove = name === 'ADD' && rbOf(word) === R31;
    if (isMove) offsets[rcOf(word)] = offsets[raOf(word)];
    else offsets[destination] = offset;
    values[destination] = isMove || (isFixed && (name === 'ADDC' || name === 'SUBC')) ? value : nextValue++;
  }
  return accesses;
}
