import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_SOLUTION } from '../support/maze';
import { readerOf } from '../../src-main/checking/build';
import { checkSolution } from '../../src-main/coursework/check-solution';
import { shippedAssignment } from '../../src-main/coursework/shipped';

const fixture = (name) => readFileSync(join(process.cwd(), 'test/fixtures/solutions', `${name}.asm`), 'utf8');

/** Correct solutions that have little in common. */
export const STYLES = {
  model: MODEL_SOLUTION,
  registers: fixture('registers'),
  rotation: fixture('rotation'),
  procedures: fixture('procedures'),
  'jump table': fixture('jump-table'),
  mutual: fixture('mutual'),
};

/** `text` with each [old, new] pair replaced once. An edit that finds nothing to replace is a mistake in the test. */
export function edited(text, ...edits) {
  return edits.reduce((result, [before, after]) => {
    const changed = result.replace(before, after);
    if (changed === result) throw new Error(`Nothing matches ${before}`);
    return changed;
  }, text);
}

export const model = (...edits) => edited(MODEL_SOLUTION, ...edits);

/** An edit that runs `code` only in the run that starts from `cell`. */
export const onlyFrom = (cell, code) => [
  'mark_visited:',
  `LD(stack__, R0) CMPEQC(R0, ${cell}, R0) BF(R0, mark_visited)\n${code}\nmark_visited:`,
];

export const check = (text, options?) =>
  checkSolution(shippedAssignment('maze'), readerOf({ 'perfect_maze.asm': text }), options).verdict;
