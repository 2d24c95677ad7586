// Runs that never come back, and stores that land where they must not.
import { LP, SP, hex } from '../../../beta/architecture';
import { CELL_COUNT } from '../../../maze/layout';
import { MAZE_WORD, STEP_LIMIT, VISITED_WORD } from '../rig';
import { counted } from '../verdict';
import type { Cause, Evidence, Incident } from './evidence';

/** No path through the maze needs more than 256 calls and their helpers. */
const RUNAWAY_DEPTH = 600;
/** How much of the end of a trace is searched for the loop that it is caught in. */
const LOOP_WINDOW = 5_000;

export function strayWrite({ run, solution, trace }: Evidence): Incident | undefined {
  if (!run.strayStore) return undefined;
  const { step, target, after } = run.strayStore;
  const { name, distance } = solution.labelBefore(target);
  const address = step < trace.endStep ? trace.addressAt(step) : 4 * target;
  let where = `in the code of main.asm (${name} + ${4 * distance})`;
  if (solution.isOwn(target)) where = `over your own instruction on line ${solution.placeOf(target).line}`;
  else if (target >= solution.stackBase) where = 'far above the top of the stack';
  else if (target === solution.ownEnd) where = 'just below the stack, and past the end of your own data';
  else if (target < MAZE_WORD) where = 'before the maze';
  else if (target < VISITED_WORD + 16) where = `just past the visited bitmap, ${where}`;
  return {
    code: 'stray-write',
    step,
    message: `This store writes ${hex(after)} at address ${address}, ${where}.`,
    remedy:
      'Write only to the maze, the bitmap, the stack and your own data. Check the address, and the order in ST(value, offset, base).',
  };
}

/** Why the run ended anywhere but back in `main__`. */
export function failureToReturn(evidence: Evidence): Incident | undefined {
  const { run, trace, solution } = evidence;
  const step = run.steps;
  if (run.ending === 'return') return undefined;
  if (run.peakDepth > RUNAWAY_DEPTH) return runawayRecursion(evidence);

  switch (run.ending) {
    case 'limit':
      return endlessLoop(evidence);
    case 'input':
      return { code: 'no-return', step, message: 'RDCHAR waits for a key, and none will come.' };
    case 'restart':
      return {
        code: 'no-return',
        step,
        message: 'Execution goes back to the start of main.asm, and would begin all over.',
      };
    case 'halt':
      return {
        code: 'no-return',
        step,
        message: solution.isInstruction(trace.lastWord)
          ? 'HALT stops the machine before perfect_maze has returned.'
          : `The machine stops at a word of zeros at address ${4 * trace.lastWord}, before perfect_maze has returned.`,
        remedy: 'End every procedure with RTN(). main.asm does the halting.',
      };
    case 'trap':
    case 'fault':
      return { code: 'fault', step, message: trace.fault?.message ?? '', remedy: trace.fault?.remedy };
  }
}

function runawayRecursion({ run, trace }: Evidence): Incident {
  const chain = [];
  for (let call = trace.calls.at(-1); call; call = call.caller) chain.push(call);
  const tooDeep = chain.at(-CELL_COUNT - 1) ?? chain[0];
  const overflows = run.ending === 'fault';
  return {
    code: overflows ? 'fault' : 'no-return',
    cause: 'endless-recursion',
    step: tooDeep?.step ?? run.steps,
    message: `The recursion never ends: it gets ${counted(run.peakDepth, 'call')} deep${overflows ? ', and the stack runs off the end of memory' : ''}.`,
    remedy: 'Recurse only into a cell that is unvisited, and mark each cell before going on from it.',
  };
}

/** Blames the widest backward branch of the outermost call that the end of the trace keeps running. */
function endlessLoop({ run, trace, solution }: Evidence): Incident {
  const windowStart = trace.endStep - LOOP_WINDOW;
  let loop: { step: number; callStep: number; span: number } | undefined;
  for (let step = Math.max(windowStart, trace.firstStep); step < trace.endStep - 1; step++) {
    const span = trace.wordIndexes[step] - trace.wordIndexes[step + 1];
    const call = trace.callAt(step);
    if (span < 0 || !call || trace.callAt(step + 1) !== call || !solution.isOwn(trace.wordIndexes[step]))
      continue;
    if (!loop || call.step < loop.callStep || (call.step === loop.callStep && span > loop.span)) {
      loop = { step, callStep: call.step, span };
    }
  }
  const branch = loop && trace.wordIndexes[loop.step];
  const lastProgress = [...run.mazeStores, ...run.visitedStores].reduce(
    (latest, { step, before, after }) =>
      before === after || step >= windowStart ? latest : Math.max(latest, step),
    loop?.callStep ?? 0,
  );
  return {
    code: 'no-return',
    cause: 'endless-loop',
    step: trace.find(lastProgress, trace.endStep, (step) => trace.wordIndexes[step] === branch) ?? run.steps,
    message: `perfect_maze has not returned after ${counted(STEP_LIMIT, 'instruction')}: it keeps going round the loop that ends here.`,
    remedy: 'Check that the loop counter changes on every path, and that calls leave it as it was.',
  };
}

/** The first time that execution left the instructions, or ran on from the end of one procedure into the next. */
export function missingReturn({ trace, solution }: Evidence): Cause | undefined {
  const entries = solution.procedureEntries();
  const isAfterPopOfLp = (step: number): boolean => trace.writes(step, SP) && trace.writes(step - 1, LP);
  const step = trace.find(0, trace.endStep - 1, (candidate) => {
    const next = trace.wordIndexes[candidate + 1];
    return !solution.isInstruction(next) || (entries.has(next) && isAfterPopOfLp(candidate));
  });
  if (step === undefined) return undefined;
  const next = trace.wordIndexes[step + 1];
  if (next !== trace.wordIndexes[step] + 1) {
    return {
      cause: 'jump-into-data',
      step,
      ...(entries.has(next)
        ? {
            message: `${solution.procedureName(next)} starts with data, not with an instruction.`,
            remedy: 'Move LONG and STORAGE above the label of the procedure, or below its last RTN().',
          }
        : { message: `Execution jumps to address ${4 * next}, which holds data.` }),
    };
  }
  return {
    cause: 'missing-return',
    step,
    message: solution.isInstruction(next)
      ? `After this line, execution runs on into ${solution.procedureName(next)}.`
      : 'After this line, execution runs into data.',
    remedy: 'Is an RTN() or a branch missing here? Keep LONG and STORAGE out of the way of execution.',
  };
}
