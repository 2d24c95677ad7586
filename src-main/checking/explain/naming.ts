// What a finding calls the words, calls and instructions of a run.
import { SP, wordIndexOf } from '../../beta/architecture';
import type { Note } from '../../beta/diagnostic';
import { placeOfWord } from '../../beta/program';
import { nameOfAddress } from '../../debugger/naming';
import { argumentCountAt } from '../../debugger/stack-layout';
import { showWord } from '../../script/values';
import { elementName } from '../guards';
import type { TracedCall } from '../trace';
import type { Evidence } from './evidence';

/** `a[3]` in or beside one of the test's arrays, and otherwise by the nearest label. */
export function nameOfWord({ run, solution }: Evidence, wordIndex: number): string {
  const array =
    run.arrays.find(({ start, length }) => wordIndex >= start && wordIndex < start + length) ??
    run.guards.find((guard) => guard.wordIndex === wordIndex)?.array;
  return array
    ? elementName(array, wordIndex)
    : `the word at ${nameOfAddress(solution.program, 4 * wordIndex)}`;
}

/** `argument 2`, or else the name of the word. */
export function sourceOfLoad(evidence: Evidence, step: number): string {
  const { trace } = evidence;
  const address = trace.addressAt(step);
  const call = trace.callAt(step);
  const argument = call ? (call.registersBefore[SP] - address) / 4 : 0;
  const count = (call && evidence.solution.argumentCounts.get(call.entry)) ?? 0;
  return argument >= 1 && argument <= count
    ? `argument ${argument}`
    : nameOfWord(evidence, wordIndexOf(address));
}

/** `plot(8, 18)`, if the test or a DEALLOCATE after the call tells how many arguments there are. Otherwise `plot`. */
export function nameOfCall({ trace, solution }: Evidence, { step, entry, args }: TracedCall): string {
  const count =
    solution.argumentCounts.get(entry) ?? argumentCountAt(solution.words, trace.wordIndexAt(step) + 1);
  const name = solution.procedureName(entry);
  return count > 0 && count <= args.length
    ? `${name}(${args.slice(0, count).map(showWord).join(', ')})`
    : name;
}

/** The subject of a sentence about an instruction, as seen from the line on which the finding stands. */
export interface Culprit {
  subject: string;
  callStep?: number;
  notes: Note[];
}

/**
 * `This store` for the student's own instruction. For one that is given, or outside the files that the test is `about`,
 * it is the innermost call from those files.
 */
export function culpritAt(evidence: Evidence, step: number, noun: string, about?: string[]): Culprit {
  const { trace, solution } = evidence;
  const isAbout = (at: number): boolean =>
    evidence.isOwnStep(at) && (!about || about.includes(evidence.placeAt(at).file));
  const place = placeOfWord(solution.program, trace.wordIndexAt(step));
  if (isAbout(step) || !place) return { subject: `This ${noun}`, notes: [] };
  let call = trace.callAt(step);
  while (call && !isAbout(call.step)) call = call.caller;
  if (!call && about) return culpritAt(evidence, step, noun);
  const notes = [{ message: `The ${noun} itself is in ${place.file}, and acts on what it is passed`, place }];
  return call
    ? { subject: `Called from here, ${nameOfCall(evidence, call)}`, callStep: call.step, notes }
    : { subject: `After this line, ${solution.labelBefore(trace.wordIndexAt(step)).name}`, notes };
}
