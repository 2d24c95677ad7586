// A test's run in the form that the debugger takes.
import { wordIndexOf } from '../../beta/architecture';
import { placeOfWord, WordKind } from '../../beta/program';
import type { Program } from '../../beta/program';
import type { Replay } from '../../checking/verdict';
import { givenStackBase } from '../../debugger/history/inputs';
import type { TimedInput } from '../../debugger/history/inputs';
import type { RecordingSetup } from '../../debugger/history/recording';
import type { Stepper } from '../../debugger/moves/stepper';
import type { Move } from '../../debugger/scheduler';

/** More than a test's own code takes before it reaches the program's. */
const MOST_OPENING_STEPS = 1000;

export function loadable({ program, seed, inputs, endStep }: Replay): [Program, RecordingSetup] {
  // The last jump only leads back to the start of the program, which would read as if that ran next.
  const edits = inputs.filter(({ kind, step }) => kind !== 'jump' || step !== endStep);
  const stackBase = givenStackBase(inputs);
  const labels =
    stackBase === undefined ? program.labels : new Map([...program.labels, ['the stack', stackBase]]);
  return [
    { ...withPlacedCode(program, inputs), labels },
    { seed, edits, endStep },
  ];
}

/** Marks the code that the test writes past the program and jumps to, which the checks would else take for data. */
function withPlacedCode(program: Program, inputs: TimedInput[]): Program {
  const written = new Set(
    inputs.flatMap((input) => (input.kind === 'word' ? wordIndexOf(input.byteAddress) : [])),
  );
  const code = new Set<number>();
  for (const input of inputs) {
    if (input.kind !== 'jump' || program.wordKinds[wordIndexOf(input.pc)]) continue;
    for (let word = wordIndexOf(input.pc); written.has(word); word++) code.add(word);
  }
  const wordKinds = new Uint8Array(Math.max(program.wordKinds.length, ...[...code].map((word) => word + 1)));
  wordKinds.set(program.wordKinds);
  for (const word of code) wordKinds[word] = WordKind.Instruction;
  return { ...program, wordKinds };
}

/**
 * Records the whole run, so that the timeline has it. Then goes to a step, or else past the test's own code, which has
 * no lines to show.
 */
export function* enterTest(stepper: Stepper, { endStep = 0 }: Replay, step?: number): Move {
  const { machine } = stepper.recording;
  yield* stepper.seek(endStep);
  yield* stepper.seek(step ?? 0);
  if (step !== undefined) return;
  for (let next = 1; next <= MOST_OPENING_STEPS && !placeOfWord(machine.program, machine.pcWord); next++)
    yield* stepper.seek(next);
}
