// Judges a checkoff as the simulators do before they contact a course's server, which never happens here.
import { hex, wordIndexOf } from './architecture';
import type { Place } from './diagnostic';
import { selfBranches } from './inspect-program';
import type { Checkoff, Expectation, Program } from './program';

/** Every sum starts from one of these: Java's, or the browser's. Files of both kinds circulate in both dialects. */
const SUM_CONSTANTS = [36_038, 36_036];

export interface UnmetExpectation extends Expectation {
  actual: number;
}

export interface CheckoffResult {
  name: string;
  passed: boolean;
  /** What was judged, or what differed. */
  message: string;
  remedy?: string;
  /** The directive. */
  place: Place;
}

/** The state of a run. `output` is all that it has printed. */
export interface RunState {
  memory: Int32Array;
  output: string;
}

/** The words that `.verify` expects and that memory does not hold. */
export function unmetExpectations({ expectations }: Program, memory: Int32Array): UnmetExpectation[] {
  return expectations
    .filter(({ byteAddress, value }) => memory[wordIndexOf(byteAddress)] !== (value | 0))
    .map((expectation) => ({ ...expectation, actual: memory[wordIndexOf(expectation.byteAddress)] }));
}

/** There is no checkoff, or one that any run passes, as in labs that only a person can judge. */
export function asksNothing({ checkoff, expectations }: Program): boolean {
  return checkoff?.kind === 'memory' ? expectations.length === 0 : checkoff?.sum === undefined;
}

/** The words at which a checkoff's driver may end in a branch to itself, in place of a HALT. */
export function finalLoopsOf(program: Program): number[] {
  return asksNothing(program) ? [] : selfBranches(program);
}

/** Undefined if the program has no checkoff. */
export function judgeCheckoff(program: Program, { memory, output }: RunState): CheckoffResult | undefined {
  const { checkoff } = program;
  if (!checkoff) return undefined;
  if (checkoff.replacesAnother) {
    const { name, place } = checkoff;
    return {
      name,
      place,
      passed: false,
      message: 'The program has two different checkoffs.',
      remedy: "Keep the course's own, and remove the other.",
    };
  }
  const verdict =
    checkoff.kind === 'text' ? judgeText(checkoff, output) : judgeMemory(program, checkoff, memory);
  const message =
    verdict.passed && asksNothing(program)
      ? 'It asks for nothing that a run could get wrong.'
      : verdict.message;
  return { name: checkoff.name, ...verdict, message, place: checkoff.place };
}

type CheckoffVerdict = Pick<CheckoffResult, 'passed' | 'message' | 'remedy'>;

function matches({ sum }: Checkoff, computed: number): boolean {
  return sum === undefined || SUM_CONSTANTS.includes((sum - computed) | 0);
}

/** Java's `String.hashCode`. */
function javaHashCode(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

function judgeText(checkoff: Checkoff, output: string): CheckoffVerdict {
  if (matches(checkoff, javaHashCode(output)))
    return { passed: true, message: 'The console shows the expected text.' };
  if (output === '')
    return { passed: false, message: 'Nothing was printed, and the checkoff expects a text on the console.' };
  // The checkoff holds only a sum, so the expected text can be found only by trying the usual slips.
  const slips = [
    ['A line break is missing at its end.', `${output}\n`],
    ['Its last character is one too many.', output.slice(0, -1)],
    ['It ends in blank space that is not expected.', output.trimEnd()],
  ];
  const slip = slips.find(([, text]) => matches(checkoff, javaHashCode(text)))?.[0];
  const lastLine = output.trimEnd().split('\n').at(-1) ?? '';
  return {
    passed: false,
    message: `The console's text is not the expected one. ${slip ?? `It ends with ${JSON.stringify(lastLine.slice(-100))}.`}`,
    remedy: slip
      ? undefined
      : "The checkoff holds only a sum of the right text. Read what was printed, and compare it with the lab's hand-out.",
  };
}

function judgeMemory(program: Program, checkoff: Checkoff, memory: Int32Array): CheckoffVerdict {
  if (!matches(checkoff, checkoff.verifySum)) {
    return {
      passed: false,
      message: "The .verify lines do not add up to the checkoff's sum, so they or the sum have been edited.",
      remedy: "Use the course's own checkoff file, unchanged.",
    };
  }
  const unmet = unmetExpectations(program, memory);
  const total = program.expectations.length;
  if (unmet.length === 0)
    return {
      passed: true,
      message: `Memory holds what .verify expects, in ${total === 1 ? 'its one word' : `all ${total} words`}.`,
    };
  const [{ byteAddress, value, actual }] = unmet;
  const count = unmet.length > 1 ? ` In all, ${unmet.length} of ${total} words differ.` : '';
  return {
    passed: false,
    message: `The word at ${hex(byteAddress, 1)} should be ${hex(value)}, and is ${hex(actual)}.${count}`,
  };
}
