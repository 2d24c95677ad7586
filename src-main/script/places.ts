// Turns the names in a step into the places of one machine.
import { Refusal, unlessRefused } from '../base/refusal';
import { hex, MEMORY_BYTES, REGISTER_NUMBERS } from '../beta/architecture';
import type { Program } from '../beta/program';
import { parseExpression } from '../debugger/expression';
import { didYouMean } from './grammar';
import type { Declarations } from './scope';

export function addressOfLabel(label: string, { labels }: Program): number {
  const byteAddress = labels.get(label);
  if (byteAddress !== undefined) return byteAddress;
  throw new Refusal(`The program has no label ${label}.${didYouMean(label, labels.keys())}`);
}

export function wordAddress(byteAddress: number): number {
  if (byteAddress < 0 || byteAddress >= MEMORY_BYTES || byteAddress % 4 !== 0)
    throw new Refusal(`${hex(byteAddress, 1)} is not the address of a word: a multiple of 4 inside memory.`);
  return byteAddress;
}

/** By its own name, or by the one that the assignment gives it. */
export function findRegister(name: string, { globals }: Declarations): number | undefined {
  return REGISTER_NUMBERS.get(name.toUpperCase()) ?? globals.find((global) => global.name === name)?.register;
}

export function registerNamed(name: string, declarations: Declarations): number {
  const register = findRegister(name, declarations);
  if (register !== undefined) return register;
  throw new Refusal(`There is no register ${name}. For a word of memory, write [ADDRESS].`);
}

/** Refuses what can't be the name of a value in any program. */
export function readName(name: string): string {
  if (!/^[A-Za-z_]\w*$/.test(name))
    throw new Refusal(`"${name}" won't do as a name. Use letters, digits and underscores.`);
  if (unlessRefused(() => parseExpression(name))?.type !== 'Identifier')
    throw new Refusal(`"${name}" is a reserved word. Choose another name.`);
  return checkName(name, { globals: [], records: {} });
}

/** Refuses the name of a register, which a global has too. */
export function checkName(name: string, declarations: Declarations): string {
  if (findRegister(name, declarations) !== undefined || name.toUpperCase() === 'PC')
    throw new Refusal(`${name} is a register. Choose another name, or change it with "set".`);
  return name;
}
