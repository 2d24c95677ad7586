// Runs that never come back.
import { counted } from '../../base/counted';
import type { RunLog } from '../run-log';
import type { TracedCall } from '../trace';
import type { Evidence, Incident, RepeatableRun } from './evidence';
import { nameOfCall } from './naming';

/** How much of the end of a trace is searched for the loop that it is caught in. */
export const LOOP_WINDOW = 5_000;
/** Calls that nest less deep at the end of a budget are not taken for a recursion without end. */
const LEAST_RUNAWAY_DEPTH = 8;

/** What a judge knows of right runs, to tell those that go on for ever by. */
export interface UsualRun {
  /** Calls that nest deeper are taken for a recursion without end. */
  runawayDepth: number;
  /** The depth of the call to blame for that. Without it, the first call that repeats its caller's. */
  firstWrongDepth?: number;
  recursionRemedy: string;
  /** The steps at which the run made progress. A loop is blamed at its first round after them. */
  progressSteps?: number[];
}

/** Why the run ended anywhere but where it should. */
export function failureToReturn(evidence: Evidence, usual: UsualRun): Incident | undefined {
  const { run, solution, fault, lastWord } = evidence;
  const step = run.steps;
  if (run.ending === 'return') return undefined;
  if (run.peakDepth > usual.runawayDepth) return runawayRecursion(evidence, usual);

  const name = nameOfActivity(evidence);
  switch (run.ending) {
    case 'limit':
      return endlessLoop(evidence, usual);
    case 'input':
      return { code: 'no-return', step, message: 'RDCHAR waits for a key, and none will come.' };
    case 'restart':
      return {
        code: 'no-return',
        step,
        message: 'Execution goes back to the start of the program, and would begin all over.',
      };
    case 'halt':
      return {
        code: 'no-return',
        step,
        message: solution.isInstruction(lastWord)
          ? `HALT stops the machine before ${name} has returned.`
          : `The machine stops at a word of zeros at address ${4 * lastWord}, before ${name} has returned.`,
        remedy: 'End every procedure with RTN(). The main program does the halting.',
      };
    case 'trap':
    case 'fault':
      return { code: 'fault', step, message: fault?.message ?? '', remedy: fault?.remedy };
  }
}

function nameOfActivity({ run, solution }: Evidence): string {
  const { entry } = run.activity;
  return entry === undefined ? 'the code that the test runs' : solution.procedureName(entry);
}

/** A recursion whose calls each do much work is still shallow when its budget is spent, but was half as deep halfway. */
export function keepsDeepening(
  source: RepeatableRun,
  { ending, steps, peakDepth, activity }: RunLog,
): boolean {
  if (ending !== 'limit' || peakDepth < LEAST_RUNAWAY_DEPTH) return false;
  const half = source.play({ ...source.setup, stepLimit: (steps - activity.step) >> 1 });
  return half.activity.step === activity.step && half.peakDepth <= 0.6 * peakDepth + 1;
}

export function runawayRecursion(evidence: Evidence, usual: UsualRun): Incident {
  const { run, trace, solution } = evidence;
  const chain: TracedCall[] = [];
  for (let call = trace.calls.at(-1); call; call = call.caller) chain.push(call);
  chain.reverse();
  const repeatsCaller = ({ entry, args, caller }: TracedCall): boolean =>
    caller?.entry === entry &&
    args
      .slice(0, solution.argumentCounts.get(entry) ?? 1)
      .every((value, index) => value === caller.args[index]);
  const { firstWrongDepth } = usual;
  const repeated = firstWrongDepth === undefined ? chain.find(repeatsCaller) : undefined;
  const recursive = chain.filter(
    ({ entry }, depth) => chain.findIndex((call) => call.entry === entry) < depth,
  );
  const typical = firstWrongDepth === undefined ? recursive[recursive.length >> 1] : undefined;
  const guilty = repeated ?? typical ?? chain[firstWrongDepth ?? chain.length >> 1] ?? chain.at(-1);
  const overflows = run.ending === 'fault';
  const depth = `it gets ${counted(run.peakDepth, 'call')} deep${overflows ? ', and the stack runs off the end of memory' : ''}`;
  const verdict =
    repeated || run.ending !== 'limit' || run.peakDepth > usual.runawayDepth
      ? `The recursion never ends: ${depth}.`
      : `The recursion shows no sign of ending: in ${counted(run.steps - run.activity.step, 'instruction')} ${depth}, and is still going deeper.`;
  let call = '';
  if (repeated)
    call = ` Here ${nameOfCall(evidence, repeated)} calls itself with the arguments that it was given.`;
  else if (typical?.caller)
    call = ` Here ${nameOfCall(evidence, typical.caller)} calls ${nameOfCall(evidence, typical)}.`;
  return {
    code: overflows ? 'fault' : 'no-return',
    cause: 'endless-recursion',
    step: guilty?.step ?? run.steps,
    message: verdict + call,
    remedy: usual.recursionRemedy,
  };
}

/** Blames the widest backward branch of the outermost call that the end of the trace keeps running. */
function endlessLoop(evidence: Evidence, { progressSteps }: UsualRun): Incident {
  const { run, trace } = evidence;
  const windowStart = trace.endStep - LOOP_WINDOW;
  let loop: { step: number; callStep: number; span: number } | undefined;
  for (let step = Math.max(windowStart, trace.firstStep); step < trace.endStep - 1; step++) {
    const span = trace.wordIndexAt(step) - trace.wordIndexAt(step + 1);
    const call = trace.callAt(step);
    if (span < 0 || trace.callAt(step + 1) !== call || !evidence.isOwnStep(step)) continue;
    const callStep = call?.step ?? trace.firstStep;
    if (!loop || callStep < loop.callStep || (callStep === loop.callStep && span > loop.span))
      loop = { step, callStep, span };
  }
  const branch = loop && trace.wordIndexAt(loop.step);
  const lastProgress = (progressSteps ?? [windowStart - 1]).reduce(
    (latest, step) => (step >= windowStart ? latest : Math.max(latest, step)),
    loop?.callStep ?? 0,
  );
  const name = nameOfActivity(evidence).replace(/^the /, 'The ');
  return {
    code: 'no-return',
    cause: 'endless-loop',
    step: trace.find(lastProgress, trace.endStep, (step) => trace.wordIndexAt(step) === branch) ?? run.steps,
    message: `${name} has not returned after ${counted(run.activity.budget, 'instruction')}${loop ? ': it keeps going round the loop that ends here' : ''}.`,
    remedy: 'Check that the loop counter changes on every path, and that calls leave it as it was.',
  };
}
