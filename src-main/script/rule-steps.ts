// The `must` steps. Each sets a rule for the calls and moves that follow it.
import { counted } from '../base/counted';
import { grouped } from '../base/grouped';
import { Refusal } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import { instructionsNamed } from '../beta/inspect-program';
import { instructionsOf } from '../beta/instructions';
import type { CallStack } from '../beta/machine/call-stack';
import { noWatches, Watch } from '../beta/machine/observer';
import type { Observer } from '../beta/machine/observer';
import { placeOfWord } from '../beta/program';
import { procedureEntries } from './call-watch';
import type { CallWatch } from './call-watch';
import { compileWord } from './expression';
import { didYouMean, listOf } from './grammar';
import type { LineForm } from './grammar';
import type { Interpreter, Perform, Rule } from './interpreter';
import { MOST_INSTRUCTIONS, OBSERVER_WORK } from './limits';
import type { Mismatch } from './mismatch';
import { compileInstructionCount } from './move-steps';
import { addressOfLabel } from './places';
import { needed } from './reference-values';
import { compileWordRange } from './targets';

// prettier-ignore
export const RULE_STEPS: LineForm<Perform>[] = [
  ['must recurse', /^must recurse$/, () => recurse()],
  ['must recurse in LABEL', /^must recurse in (\S+)$/, recurse],
  ['must not recurse', /^must not recurse$/, notRecurse],
  ['must call LABEL', /^must call (\S+)$/, call],
  ['must not call LABEL', /^must not call (\S+)$/, notCall],
  ['must not use INSTRUCTIONS', /^must not use (.+)$/, notUse],
  ['must write words(ADDRESS, COUNT) only through LABELS', /^must write (.+) only through (.+)$/, (range, labels) => writeOnly(range, namesIn(labels))],
  ['must not write words(ADDRESS, COUNT)', /^must not write (.+)$/, (range) => writeOnly(range, [])],
  ['must stay within depth NUMBER', /^must stay within depth (.+)$/, depth],
  ['must finish within NUMBER instructions', /^must finish within (.+) instructions$/, budget],
  ['must finish within NUMBER times the reference', /^must finish within (\d+(?:\.\d+)?) times the reference$/, relativeBudget],
  ['drop the rules', /^drop the rules$/, () => (interpreter) => interpreter.rules.forEach((_, name) => interpreter.setRule(name, undefined))],
];

const namesIn = (list: string): string[] => list.split(/, ?| or | and /);
const entryOf = (label: string, { machine }: Interpreter): number =>
  wordIndexOf(addressOfLabel(label, machine.program));

function rule(name: string, make: (interpreter: Interpreter) => Rule): Perform {
  return (interpreter) => interpreter.setRule(name, make(interpreter));
}

/** A rule about what a move has called. */
function callRule(
  name: string,
  make: (interpreter: Interpreter) => (watch: CallWatch) => Mismatch | false,
): Perform {
  return rule(name, (interpreter) => {
    const judge = make(interpreter);
    return { judge: () => judge(interpreter.callWatch as CallWatch) || undefined };
  });
}

function recurse(label?: string): Perform {
  const message = `${label ?? 'The solution'} must be recursive, but ${label ? 'it never calls itself' : 'no procedure calls itself'} here.`;
  const remedy = 'A loop, or a branch back to the start, is no call: use CALL.';
  return callRule(`recurse ${label}`, (interpreter) => {
    const entry = label === undefined ? undefined : entryOf(label, interpreter);
    return ({ recursions }) =>
      !(entry === undefined ? recursions.size > 0 : recursions.has(entry)) && {
        code: 'not-recursive',
        message,
        remedy,
      };
  });
}

function notRecurse(): Perform {
  const message = 'This calls a procedure that is already running, but the solution may not be recursive.';
  return callRule('not recurse', () => ({ recursions }) => {
    const [step] = recursions.values();
    return step !== undefined && { code: 'forbidden-call', message, step };
  });
}

function call(label: string): Perform {
  const message = `The solution must call ${label} for this input, and does not.`;
  return callRule(`call ${label}`, (interpreter) => {
    const entry = entryOf(label, interpreter);
    return (watch) => watch.arrivalsAt(entry) === 0 && { code: 'missing-call', message };
  });
}

function notCall(label: string): Perform {
  const message = `The solution may not call ${label} for this input.`;
  return callRule(`call ${label}`, ({ machine }) => (watch) => {
    const byteAddress = machine.program.labels.get(label);
    const step = byteAddress === undefined ? undefined : watch.firstStepTo(wordIndexOf(byteAddress));
    return step !== undefined && { code: 'forbidden-call', message, step };
  });
}

function depth(text: string): Perform {
  const formula = compileWord(text);
  return callRule('depth', (interpreter) => {
    const most = formula(interpreter);
    return (watch) =>
      watch.depth > most && {
        code: 'too-deep',
        message: `The calls go ${watch.depth} deep, and may go at most ${most} deep for this input.`,
        step: watch.stepsAtDepths[Math.max(0, most)],
      };
  });
}

/** A rule that an observer sees broken. Only its first report counts. */
function watchedRule(
  name: string,
  make: (interpreter: Interpreter, report: (mismatch: Mismatch) => false) => Observer,
): Perform {
  return rule(name, (interpreter) => {
    let first: Mismatch | undefined;
    const observer = make(interpreter, (mismatch) => {
      first ??= { ...mismatch, step: interpreter.machine.steps };
      return false;
    });
    interpreter.meter.spend(OBSERVER_WORK);
    return { observer, judge: () => first };
  });
}

function notUse(list: string): Perform {
  const names = namesIn(list.toUpperCase());
  return watchedRule(`use ${list}`, ({ machine: { program }, surroundings }, report) => {
    const known = instructionsOf(program.profile).map(({ name }) => name);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown) throw new Refusal(`The machine has no instruction ${unknown}.${didYouMean(unknown, known)}`);
    const watches = noWatches();
    for (const wordIndex of instructionsNamed(program, ...names))
      if (surroundings.ownFiles.includes(placeOfWord(program, wordIndex)?.file ?? ''))
        watches[wordIndex] = Watch.Fetch;
    const message = `The solution may not use ${listOf(names)}.`;
    return { watches, beforeFetch: () => report({ code: 'forbidden-instruction', message }) };
  });
}

function writeOnly(text: string, labels: string[]): Perform {
  const range = compileWordRange(text);
  const message = `This store writes ${text}, which ${labels.length > 0 ? `only ${listOf(labels)} may write` : 'may not be written'}.`;
  return watchedRule(`write ${text}`, (interpreter, report) => {
    const { machine } = interpreter;
    const { program } = machine;
    const calls = machine.calls as CallStack;
    const { byteAddress, words } = range(interpreter);
    const entries = labels.map((label) => entryOf(label, interpreter));
    const starts = [...procedureEntries(program), ...entries].sort((a, b) => b - a);
    function isAllowed(): boolean {
      for (let level = calls.recordedDepth - 1; level >= 0; level--)
        if (entries.includes(calls.entryAt(level))) return true;
      // A procedure that was jumped to has no call of its own. Its code reaches to the next procedure, in its file.
      const store = machine.pcWord;
      const start = starts.find((entry) => entry <= store) ?? -1;
      return (
        entries.includes(start) && placeOfWord(program, start)?.file === placeOfWord(program, store)?.file
      );
    }
    return {
      watches: noWatches().fill(Watch.Store, byteAddress / 4, byteAddress / 4 + words.length),
      beforeStore: () => !isAllowed() && report({ code: 'forbidden-write', message }),
    };
  });
}

function tooSlow(most: number, reason = ''): Mismatch {
  return {
    code: 'too-slow',
    message: `This input may take ${counted(most, 'instruction')}${reason}, and the solution has not finished by then.`,
    remedy: 'Look for a loop that never ends, or for work that is done over and over.',
  };
}

function budget(text: string): Perform {
  const formula = compileInstructionCount(text);
  return rule('budget', (interpreter) => {
    const most = formula(interpreter);
    return { budget: () => most, judge: (isSpent) => (isSpent ? tooSlow(most) : undefined) };
  });
}

function relativeBudget(factor: string): Perform {
  return rule('budget', (interpreter) => {
    const reference = needed(interpreter.reference);
    const countOfReference = (): number =>
      reference.valueAt(`${interpreter.stepKey} instructions`, () => interpreter.instructions) as number;
    // The reference's own count is known only after its move, and the solution needs it before.
    if (reference.isRecording) return { judge: () => void countOfReference() };
    let [count, most] = [0, 0];
    return {
      budget: () =>
        (most = Math.min(MOST_INSTRUCTIONS, Math.ceil(Number(factor) * (count = countOfReference())))),
      judge: (isSpent) =>
        isSpent ? tooSlow(most, `, ${factor} times the reference's ${grouped(count)}`) : undefined,
    };
  });
}
