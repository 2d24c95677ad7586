import { hex } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import { judgeMask, withMaskPrefix } from '../maze/mask-practice';
import { parseWord } from '../base/typed-word';
import { holds } from './claims';
import { readLine } from './grammar';
import type { Form } from './grammar';
import { inlineProse } from './prose';
import type { Prose } from './prose';
import { doorOf, valueOf } from './values';

type Expectation =
  | { kind: 'number' | 'word'; expression: string }
  | { kind: 'mask'; cells: [string, string] }
  | { kind: 'claim'; claim: string };

export type QuestionLine =
  | { kind: 'ask' | 'hint' | 'explain'; text: string }
  | { kind: 'expect'; expectation: Expectation }
  | { kind: 'wrong'; expression: string; text: string };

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

/** A question whose answer has been read from the machine as its step leaves it. */
export interface Question {
  ask: string;
  hint: string;
  explain: string;
  answer:
    { kind: 'number' | 'word'; value: number; door?: [number, number] } | { kind: 'task'; claim: string };
  /** What to say to foreseen wrong answers, by unsigned value. */
  replies: Map<number, string>;
}

const expect = (expectation: Expectation): QuestionLine => ({ kind: 'expect', expectation });

// prettier-ignore
const QUESTION_LINES: Form<QuestionLine>[] = [
  ['ask TEXT', /^ask (.+)$/, (text) => ({ kind: 'ask', text })],
  ['expect number VALUE', /^expect number (.+)$/, (expression) => expect({ kind: 'number', expression })],
  ['expect word VALUE', /^expect word (.+)$/, (expression) => expect({ kind: 'word', expression })],
  ['expect mask CELL, CELL', /^expect mask ([^,]+),([^,]+)$/, (a, b) => expect({ kind: 'mask', cells: [a, b] })],
  ['expect that CLAIM', /^expect that (.+)$/, (claim) => expect({ kind: 'claim', claim })],
  ['wrong VALUE: TEXT', /^wrong ([^:]+): (.+)$/, (expression, text) => ({ kind: 'wrong', expression, text })],
  ['hint TEXT', /^hint (.+)$/, (text) => ({ kind: 'hint', text })],
  ['explain TEXT', /^explain (.+)$/, (text) => ({ kind: 'explain', text })],
];

export function readQuestionLine(text: string): QuestionLine {
  return readLine(text, QUESTION_LINES, 'a line of a question');
}

export function emptyQuestion(): Question {
  return { ask: '', hint: '', explain: '', answer: { kind: 'number', value: 0 }, replies: new Map() };
}

export function addToQuestion(question: Question, line: QuestionLine, machine: Machine): void {
  if (line.kind === 'expect') question.answer = answerTo(line.expectation, machine);
  else if (line.kind === 'wrong') question.replies.set(valueOf(line.expression, machine) >>> 0, line.text);
  else question[line.kind] = `${question[line.kind]} ${line.text}`.trim();
}

function answerTo(expectation: Expectation, machine: Machine): Question['answer'] {
  switch (expectation.kind) {
    case 'mask': {
      const { mask, cells } = doorOf(expectation.cells, machine);
      return { kind: 'word', value: mask, door: cells };
    }
    case 'claim':
      // Tried now, so that a claim that can't be read is the writer's mistake, and not the student's.
      holds(expectation.claim, machine);
      return { kind: 'task', claim: expectation.claim };
    default:
      return { kind: expectation.kind, value: valueOf(expectation.expression, machine) >>> 0 };
  }
}

export function promptOf({ ask, answer }: Question): Prompt {
  return { kind: answer.kind, text: inlineProse(ask) };
}

/** A task is judged by the machine as the student has left it. */
export function judge(
  { answer, hint, explain, replies }: Question,
  typed: string,
  machine: () => Machine,
): Judgement {
  if (answer.kind === 'task')
    return holds(answer.claim, machine()) ? judgement('right', explain) : judgement('wrong', hint);
  const value = parseWord(answer.kind === 'word' ? withMaskPrefix(typed) : typed);
  if (answer.door) {
    const { correct, explanation } = judgeMask(...answer.door, typed);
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
