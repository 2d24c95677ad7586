import { wordIndexOf } from '../beta/architecture';
import type { Program } from '../beta/program';
import type { DebugExtension, ProcedureInfo } from '../debugger/extension';
import { doorOpening } from './door-trigger';
import { byteOffsetOf, CELL_PIXELS, COLUMNS, isCell, locateMaze, ROWS, visitedBitOf } from './layout';
import type { MazeLocation } from './layout';
import { MAZE_PARAMETERS, MAZE_PROCEDURE, VISITING_PROCEDURES } from './procedure';

/** Gives the debugger the doors and cells of any program that has a maze. */
export function mazeExtension({ labels }: Program): DebugExtension {
  const procedures = new Map<string, ProcedureInfo>(
    [...VISITING_PROCEDURES].map(([label, parameters]) => [label, { parameters }]),
  );
  const maze = locateMaze(labels);
  if (!maze) return { procedures };
  const fixedArguments = [maze.mazeAddress, ROWS, COLUMNS, maze.visitedAddress];
  return {
    procedures: procedures.set(MAZE_PROCEDURE, { parameters: MAZE_PARAMETERS, fixedArguments }),
    events: new Map([['door', (machine) => doorOpening(machine, maze.mazeAddress)]]),
    elements: new Map([['cell', (cell) => bitsOfCell(cell, maze)]]),
  };
}

/** A cell is its eight bytes and its visited bit. */
function bitsOfCell(cell: number, { mazeAddress, visitedAddress }: MazeLocation): Map<number, number> {
  const bits = new Map<number, number>();
  if (!isCell(cell)) return bits;
  for (let line = 0; line < CELL_PIXELS; line++) {
    const byteAddress = mazeAddress + byteOffsetOf(cell, line);
    bits.set(wordIndexOf(byteAddress), 0xff << (8 * (byteAddress % 4)));
  }
  const visited = visitedBitOf(cell, visitedAddress);
  return bits.set(wordIndexOf(visited.byteAddress), 1 << visited.bit);
}
