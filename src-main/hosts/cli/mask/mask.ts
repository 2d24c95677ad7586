import { hex } from '../../../beta/architecture';
import { Refusal } from '../../../base/refusal';
import { DOOR_SHAPES, doorBetween, isDoor } from '../../../maze/doors';
import { columnOf, rowOf } from '../../../maze/layout';
import { closedWordOf } from '../../../maze/word-bits';
import { printJson } from '../output';

export function printMask(cellA: number, cellB: number, { json }: { json?: boolean }): void {
  const door = doorBetween(cellA, cellB);
  if (!isDoor(door)) throw new Refusal(door.reason);
  if (json) return printJson(door);

  const { owner, side, byte, mask, words, addresses } = door;
  const { lines } = DOOR_SHAPES[side];
  const closed = closedWordOf(door);
  console.log(
    `The ${side} door of cell ${owner} (row ${rowOf(owner)}, column ${columnOf(owner)}), in byte ${byte}.`,
  );
  console.log(`mask ${hex(mask)}: ${hex(closed)} & ${hex(mask)} = ${hex(closed & mask)}`);
  lines.forEach((line, index) =>
    console.log(`line ${line}: word ${words[index]}, at address ${addresses[index]}`),
  );
}
