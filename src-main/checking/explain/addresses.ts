// Mistakes in addresses.
import { LP, MEMORY_BYTES, R31, XP, registerName, wordIndexOf } from '../../beta/architecture';
import { constantOf, raOf } from '../../beta/instructions';
import { counted } from '../../base/counted';
import { nameOfAddress } from '../../debugger/naming';
import { showWord } from '../../script/values';
import type { GuardedArray } from '../guards';
import type { Store } from './blame';
import type { Cause, Evidence, Incident } from './evidence';
import { culpritAt, nameOfWord } from './naming';

const BOUNDS_REMEDY =
  'The last word of an array of n words is at index n - 1, and the first at index 0. Check the bounds of the loop.';

function outside(evidence: Evidence, wordIndex: number): string {
  const { name, start, length } = evidence.run.guards.find((guard) => guard.wordIndex === wordIndex)
    ?.array as GuardedArray;
  const side = wordIndex < start ? 'before the start' : 'past the end';
  return `${nameOfWord(evidence, wordIndex)}, ${side} of ${name}, which has ${counted(length, 'word')}`;
}

export function storeOutsideArray(evidence: Evidence, { step, target, after }: Store): Incident {
  const { subject, notes } = culpritAt(evidence, step, 'store');
  return {
    code: 'stray-write',
    cause: 'outside-array',
    step,
    message: `${subject} writes ${showWord(after)} to ${outside(evidence, target)}.`,
    notes,
    remedy: BOUNDS_REMEDY,
  };
}

/** The first load of a guard. That may do no harm, as in a loop that tests a word before its index. */
export function loadOutsideArray(evidence: Evidence): Cause | undefined {
  const { trace, run } = evidence;
  const guards = new Map(run.guards.map(({ wordIndex, value }) => [wordIndex, value]));
  const targetOf = (step: number): number => wordIndexOf(trace.addressAt(step));
  const step = trace.find(
    0,
    Infinity,
    (load) => trace.isLoad(load) && guards.get(targetOf(load)) === trace.valueAt(load),
  );
  if (step === undefined) return undefined;
  return {
    cause: 'outside-array',
    step,
    message: `${culpritAt(evidence, step, 'load').subject} reads ${outside(evidence, targetOf(step))}.`,
    remedy: BOUNDS_REMEDY,
  };
}

/** A store into the code, or a load from it that is not for the instruction which a link register points at. */
export function accessToCode({ trace, solution }: Evidence): Cause | undefined {
  const step = trace.find(0, Infinity, (access) => {
    const isAccess =
      trace.isStore(access) || (trace.isLoad(access) && ![LP, XP, R31].includes(raOf(trace.wordAt(access))));
    return (
      isAccess && trace.callAt(access) !== undefined && solution.isInstruction(trace.addressAt(access) >> 2)
    );
  });
  if (step === undefined) return undefined;
  const base = registerName(raOf(trace.wordAt(step)));
  const where = nameOfAddress(solution.program, trace.addressAt(step));
  return {
    cause: 'value-for-address',
    step,
    message: `This ${trace.isLoad(step) ? 'load reads' : 'store overwrites'} an instruction of the program, at ${where}: its base ${base} holds ${showWord(trace.operandA(step))}${trace.operandA(step) === 0 ? ', as a null pointer does' : ''}.`,
    remedy: `Check that ${base} holds an address here, and not a value or an index. The orders are LD(base, offset, value) and ST(value, offset, base).`,
  };
}

/** An unaligned access, by a solution that shows no sign of picking bytes or bits out of words. */
export function wordsForBytes(evidence: Evidence): Cause | undefined {
  const { trace, solution } = evidence;
  const step = trace.find(
    0,
    Infinity,
    (access) => (trace.isLoad(access) || trace.isStore(access)) && (trace.addressAt(access) & 3) !== 0,
  );
  if (step === undefined) return undefined;
  const address = trace.addressAt(step);
  // An address that faults, or that is a sentinel, is wrong in more than its two low bits.
  if (address < 0 || address >= MEMORY_BYTES) return undefined;
  const picksBytes = solution
    .ownCodeNamed('ANDC')
    .some((wordIndex) => constantOf(solution.words[wordIndex]) === 3);
  if (picksBytes) return undefined;
  return {
    cause: 'word-offset',
    step,
    message: `A word offset seems to be used as a byte offset: the address ${showWord(address)} is no multiple of 4, so this ${trace.isLoad(step) ? 'load reads' : 'store writes'} ${nameOfWord(evidence, wordIndexOf(address))}.`,
    remedy: 'Addresses count bytes. Multiply an index of words by 4, and move a pointer on by 4.',
  };
}
