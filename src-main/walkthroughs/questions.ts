import { parseWord, withBasePrefix } from '../base/typed-word';
import { hex } from '../beta/architecture';
import { Pipeline } from '../beta/timing/pipeline';
import type { PipelineMode } from '../beta/timing/pipeline';
import { Recording } from '../debugger/history/recording';
import type { Session } from '../debugger/session';
import { compileClaim } from '../script/claims';
import type { Claim } from '../script/claims';
import { compileWord } from '../script/expression';
import type { Formula } from '../script/expression';
import type { LineForm } from '../script/grammar';
import { mapForms } from '../script/grammar';
import { StepFailed } from '../script/mismatch';
import { delaysOf } from '../script/pipelines';
import type { Delays } from '../script/pipelines';
import { WorkMeter } from '../script/scope';
import type { Scope } from '../script/scope';
import type { ExpectedWord, Vocabulary } from '../script/vocabulary';
import { inlineProse } from '../base/prose';
import type { Prose } from '../base/prose';
import { MOST_RECORDED_INSTRUCTIONS, repeatableSetup } from './recording-runner';

export interface QuestionLine {
  kind: 'ask' | 'hint' | 'explain' | 'expect' | 'wrong';
  addTo(question: Question, scope: Scope): void;
}

/** What the student sees of a question. A `task` is answered by changing the machine, not by typing. */
export interface Prompt {
  kind: 'number' | 'word' | 'task';
  text: Prose[];
}

export interface Judgement {
  verdict: 'right' | 'wrong' | 'revealed';
  /** Paragraphs. */
  remarks: Prose[][];
}

/** The run as the student has left it. */
export type StudentsRun = Pick<Session, 'recording' | 'seed'>;

type Answer =
  | { kind: 'number' | 'word'; value: number; judge?: ExpectedWord['judge'] }
  | { kind: 'task'; isDone(run: StudentsRun): boolean };

/** A question whose answer has been read from the machine as its step leaves it. */
export interface Question {
  ask: string;
  hint: string;
  explain: string;
  answer: Answer;
  /** What to say to foreseen wrong answers, by unsigned value. */
  replies: Map<number, string>;
}

// prettier-ignore
export const questionLines = ({ claims, answers }: Vocabulary): LineForm<QuestionLine>[] => [
  ['ask TEXT', /^ask (.+)$/, (text) => wording('ask', text)],
  ['expect number VALUE', /^expect number (.+)$/, (text) => expect(typedValue('number', compileWord(text)))],
  ['expect word VALUE', /^expect word (.+)$/, (text) => expect(typedValue('word', compileWord(text)))],
  ...mapForms(answers, (word) => expect(judged(word))),
  ['expect that CLAIM', /^expect that (.+)$/, (text) => expect(task(compileClaim(text, claims)))],
  ['wrong VALUE: TEXT', /^wrong ([^:]+): (.+)$/, (text, reply) => wrong(compileWord(text), reply)],
  ['hint TEXT', /^hint (.+)$/, (text) => wording('hint', text)],
  ['explain TEXT', /^explain (.+)$/, (text) => wording('explain', text)],
];

function wording(kind: 'ask' | 'hint' | 'explain', text: string): QuestionLine {
  return { kind, addTo: (question) => void (question[kind] = `${question[kind]} ${text}`.trim()) };
}

function expect(answer: Formula<Answer>): QuestionLine {
  return { kind: 'expect', addTo: (question, scope) => void (question.answer = answer(scope)) };
}

function wrong(value: Formula<number>, reply: string): QuestionLine {
  return { kind: 'wrong', addTo: ({ replies }, scope) => void replies.set(value(scope) >>> 0, reply) };
}

function typedValue(kind: 'number' | 'word', value: Formula<number>): Formula<Answer> {
  return (scope) => ({ kind, value: value(scope) >>> 0 });
}

function judged(word: Formula<ExpectedWord>): Formula<Answer> {
  return (scope) => ({ kind: 'word', ...word(scope) });
}

function task(claim: Claim): Formula<Answer> {
  return (scope) => {
    // Tried now, so that a claim that can't be worked out is the writer's mistake, and not the student's.
    claim(scope);
    const { declarations, draw, pipeline } = scope;
    const names = new Map(scope.names);
    function isDone(run: StudentsRun): boolean {
      const { machine, step: instructions } = run.recording;
      const delays = pipeline && delaysOfRun(run, pipeline);
      try {
        return !claim({
          machine,
          names,
          declarations,
          draw,
          instructions,
          delays,
          meter: new WorkMeter(),
          stepKey: '',
        });
      } catch (thrown) {
        if (thrown instanceof StepFailed) return false;
        throw thrown;
      }
    }
    return { kind: 'task', isDone };
  };
}

/** The student's own machine may have no pipeline, so the run is made again on one that has. */
function delaysOfRun({ recording, seed }: StudentsRun, mode: PipelineMode): Delays {
  const setup = { ...repeatableSetup(seed, recording.inputs), timingModels: [new Pipeline(mode)] };
  const again = new Recording(recording.machine.program, setup);
  again.advance(Math.min(recording.step, MOST_RECORDED_INSTRUCTIONS));
  return delaysOf(again.machine, mode);
}

export function emptyQuestion(): Question {
  return { ask: '', hint: '', explain: '', answer: { kind: 'number', value: 0 }, replies: new Map() };
}

export function promptOf({ ask, answer }: Question): Prompt {
  return { kind: answer.kind, text: inlineProse(ask) };
}

/** A task is judged by the machine as the student has left it. */
export function judge(
  { answer, hint, explain, replies }: Question,
  typed: string,
  run: StudentsRun,
): Judgement {
  if (answer.kind === 'task')
    return answer.isDone(run) ? judgement('right', explain) : judgement('wrong', hint);
  const value = parseWord(answer.kind === 'word' ? withBasePrefix(typed) : typed);
  if (answer.judge) {
    const { correct, explanation } = answer.judge(typed);
    if (correct) return judgement('right', explain || explanation);
    return judgement('wrong', replies.get(value ?? NaN) ?? explanation);
  }
  if (value === undefined)
    return judgement('wrong', 'Type a number that fits 32 bits, such as `42` or `0x2A`.');
  return value === answer.value
    ? judgement('right', explain)
    : judgement('wrong', replies.get(value) ?? hint);
}

export function reveal({ answer, explain, hint }: Question): Judgement {
  if (answer.kind === 'task') return judgement('revealed', hint, explain);
  const written = answer.kind === 'word' ? hex(answer.value) : String(answer.value | 0);
  return judgement('revealed', `The answer is \`${written}\`.`, explain);
}

function judgement(verdict: Judgement['verdict'], ...remarks: string[]): Judgement {
  return { verdict, remarks: remarks.filter(Boolean).map(inlineProse) };
}
