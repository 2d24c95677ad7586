import { hex } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import { Refusal } from '../base/refusal';
import { doorState, mazeBytes } from '../maze/decode';
import { diagnose } from '../maze/diagnosis';
import type { Diagnosis } from '../maze/diagnosis';
import { readLine } from './grammar';
import type { Form } from './grammar';
import { doorOf, mazeOf, valueOf } from './values';

type Test = (machine: Machine) => boolean;

const bytesOf = (machine: Machine): Uint8Array => mazeBytes(machine.bytes, mazeOf(machine).mazeAddress);

function ofMaze(test: (diagnosis: Diagnosis) => boolean): () => Test {
  return () => (machine) => test(diagnose(bytesOf(machine)));
}

function doorIs(a: string, b: string, state: string): Test {
  return (machine) => doorState(bytesOf(machine), doorOf([a, b], machine)) === state;
}

const CLAIMS: Form<Test>[] = [
  ['the maze is perfect', /^the maze is perfect$/, ofMaze(({ isPerfect }) => isPerfect)],
  ['the maze has a cycle', /^the maze has a cycle$/, ofMaze(({ cycles }) => cycles.length > 0)],
  ['the maze has cut-off cells', /^the maze has cut-off cells$/, ofMaze(({ regions }) => regions.length > 1)],
  ['door CELL, CELL is open', /^door ([^,]+),([^,]+) is (open|closed)$/, doorIs],
  ['CONDITION', /^(?!the |door )(.+)$/, (condition) => (machine) => valueOf(condition, machine) !== 0],
];

/** Whether a claim, such as `R1 == 5` or `the maze is perfect`, is true of the machine now. `and` joins claims. */
export function holds(claim: string, machine: Machine): boolean {
  // All parts are tried, so that a mistake in a later one shows too.
  return claim
    .split(' and ')
    .map((part) => readLine(part, CLAIMS, 'a claim')(machine))
    .every(Boolean);
}

/** Refuses unless the claim holds. Of a plain comparison, it tells what the left side is instead. */
export function check(claim: string, machine: Machine): void {
  if (holds(claim, machine)) return;
  const [, subject] = /^([\w$.]+|\[[^[\]]+\]) ?(?:[=!<>]=|[<>] )/.exec(claim) ?? [];
  const value = subject && valueOf(subject, machine);
  const found = typeof value === 'number' ? ` ${subject} is ${value} (${hex(value >>> 0, 1)}).` : '';
  throw new Refusal(`It is not true here that ${claim}.${found}`);
}
