// Turns the names and expressions of a walkthrough into the things of one machine.
import { hex, MEMORY_BYTES, REGISTER_COUNT, registerName } from '../beta/architecture';
import { nearestName } from '../beta/assembler/mistakes/nearest';
import type { Machine } from '../beta/machine/machine';
import type { Program } from '../beta/program';
import { Refusal } from '../base/refusal';
import { compileExpression } from '../debugger/expression';
import type { Subject } from '../debugger/triggers/writes';
import { doorBetween, isDoor } from '../maze/doors';
import type { Door } from '../maze/doors';
import { CELL_COUNT, isCell, locateMaze } from '../maze/layout';
import type { MazeLocation } from '../maze/layout';

export function valueOf(expression: string, machine: Machine): number {
  return compileExpression(expression.trim(), machine)();
}

export function addressOfLabel(label: string, { labels }: Program): number {
  const byteAddress = labels.get(label);
  if (byteAddress !== undefined) return byteAddress;
  const meant = nearestName(label, labels.keys());
  throw new Refusal(`The program has no label ${label}.${meant ? ` Did you mean ${meant}?` : ''}`);
}

export function wordAddressOf(expression: string, machine: Machine): number {
  const byteAddress = valueOf(expression, machine);
  if (byteAddress < 0 || byteAddress >= MEMORY_BYTES || byteAddress % 4 !== 0)
    throw new Refusal(`${hex(byteAddress, 1)} is not the address of a word: a multiple of 4 inside memory.`);
  return byteAddress;
}

export function registerOf(name: string): number {
  for (let register = 0; register < REGISTER_COUNT; register++)
    if ([`R${register}`, registerName(register)].includes(name.toUpperCase())) return register;
  throw new Refusal(`There is no register ${name}. For a word of memory, write [ADDRESS].`);
}

export function mazeOf({ program }: Machine): MazeLocation {
  const maze = locateMaze(program.labels);
  if (!maze) throw new Refusal('This needs a maze, and the program has no labels maze__ and visited__.');
  return maze;
}

export function cellOf(expression: string, machine: Machine): number {
  mazeOf(machine);
  const cell = valueOf(expression, machine);
  if (!isCell(cell)) throw new Refusal(`There is no cell ${cell}: they go from 0 to ${CELL_COUNT - 1}.`);
  return cell;
}

export function doorOf([a, b]: [string, string], machine: Machine): Door {
  const door = doorBetween(cellOf(a, machine), cellOf(b, machine), mazeOf(machine).mazeAddress);
  if (!isDoor(door)) throw new Refusal(door.reason);
  return door;
}

/** `R1`, `[ADDRESS]` or `cell NUMBER`. */
export function targetOf(text: string, machine: Machine): Subject {
  const [, address, cell] = /^(?:\[(.+)\]|cell (.+))$/.exec(text) ?? [];
  if (address) return { kind: 'word', byteAddress: wordAddressOf(address, machine) };
  if (cell) return { kind: 'element', name: 'cell', index: cellOf(cell, machine) };
  return { kind: 'register', register: registerOf(text) };
}
