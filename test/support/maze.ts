import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (path) => readFileSync(join(process.cwd(), 'assets/assignments/maze', path), 'utf8');

export const STUDENT_FILE = 'perfect_maze.asm';
export const MODEL_SOLUTION = read(`private/${STUDENT_FILE}`);
export const STARTER_FILES = Object.fromEntries(
  ['main.asm', STUDENT_FILE, 'perfect_maze.c'].map((name) => [name, read(name)]),
);

/** The files of a program that runs `solution` under the assignment's own `main.asm`. */
export function mazeProgramFiles(solution = MODEL_SOLUTION): Record<string, string> {
  return { 'main.asm': STARTER_FILES['main.asm'], [STUDENT_FILE]: solution };
}
