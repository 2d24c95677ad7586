import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { mazeProgramFiles } from './maze';
import { assembleAt } from './assemble-at';
import { assembleFiles, assembleText } from '../beta/assembler/support';
import { ROOT } from './cli';

export const CONFORMANCE = join(ROOT, 'test/fixtures/conformance');

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function built({ program, diagnostics }) {
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return program;
}

/** The first line of `text` is line 2. */
export const programOf = (text) => built(assembleText(text));

export const programOfFile = (text) => built(assembleFiles({ 'main.asm': text }));

export const mazeProgram = (solution = undefined) => built(assembleFiles(mazeProgramFiles(solution)));

export const programAt = (path) => built(assembleAt(path));

/** The line of `programOf(text)` that holds `marker`. */
export const lineOf = (text, marker) => text.split('\n').findIndex((line) => line.includes(marker)) + 2;

/** Everything about a machine that a program could tell apart. */
export function stateOf(machine) {
  const { memory, calls, ...rest } = machine.save();
  return {
    ...rest,
    memory: hash('md5', Buffer.from(memory.buffer)),
    calls: calls && { ...calls, records: hash('md5', Buffer.from(calls.records.buffer)) },
    output: machine.terminal.output,
  };
}
