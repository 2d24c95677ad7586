import { SP, wordIndexOf } from '../../beta/architecture';
import type { Machine } from '../../beta/machine/machine';

/** Something that reaches the machine from outside. */
export type Input =
  | { kind: 'register'; register: number; value: number }
  | { kind: 'word'; byteAddress: number; value: number }
  | { kind: 'jump'; pc: number }
  | { kind: 'keys'; text: string }
  | { kind: 'click'; x: number; y: number };

/** An input that arrives after `step` instructions. */
export type TimedInput = Input & { step: number };

export function applyInput(machine: Machine, input: Input): void {
  switch (input.kind) {
    case 'register':
      return machine.writeRegister(input.register, input.value);
    case 'word':
      return machine.writeWord(wordIndexOf(input.byteAddress), input.value);
    case 'jump':
      machine.pc = input.pc;
      return;
    case 'keys':
      return machine.typeKeys(input.text);
    case 'click':
      return machine.click(input.x, input.y);
  }
}

/** Where SP is put from outside before the first instruction, as a test does. */
export function givenStackBase(inputs: readonly TimedInput[]): number | undefined {
  for (const input of inputs) {
    if (input.step > 0) break;
    if (input.kind === 'register' && input.register === SP) return input.value;
  }
  return undefined;
}
