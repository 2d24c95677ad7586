// Assembling, by the library and by the command. The `window` suite times a keystroke.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportProgram } from '../../src-main/beta/exports/export';
import { EXPORT_FORMATS } from '../../src-main/beta/exports/formats';
import { mazeProgramFiles, STUDENT_FILE } from '../support/maze';
import { EXTREME_SOURCES } from '../beta/assembler/extreme-sources';
import { assembleFiles } from '../beta/assembler/support';
import { timeInBsim } from './bsim';
import { median, timings } from './measure';
import type { BenchContext } from './measure';

const BSIM_ROUNDS = 60;

/** The maze project with `copies` of its solution, each under names of its own. */
function project(copies: number) {
  const files = mazeProgramFiles();
  const { symbols, macros } = assembleFiles(files).outline;
  const own = new Set(
    [...symbols, ...macros].filter(({ place }) => place.file === STUDENT_FILE).map(({ name }) => name),
  );
  const copy = (index: number) =>
    files[STUDENT_FILE].replace(/[\w$.]+/g, (name) =>
      index > 0 && own.has(name) ? `${name}_${index}` : name,
    );
  return { ...files, [STUDENT_FILE]: Array.from({ length: copies }, (_, index) => copy(index)).join('\n') };
}

const laterHalf = (values: number[]) => values.slice(values.length / 2);

export async function run(context: BenchContext) {
  const { betalab, scratch, report } = context;
  const mainFile = join(scratch, 'main.asm');

  for (const copies of [1, 10, 100]) {
    const files = project(copies);
    const name = copies === 1 ? 'the maze project' : `the project with ${copies} solutions`;
    const edited = (round: number) => ({ ...files, [STUDENT_FILE]: `${files[STUDENT_FILE]}| ${round}\n` });
    const warm = median(
      laterHalf(await timings(Math.max(20, 400 / copies), (round) => assembleFiles(edited(round)))),
    );

    for (const [file, text] of Object.entries(files)) writeFileSync(join(scratch, file), text as string);
    const inBsim = timeInBsim(context, Array(copies === 1 ? BSIM_ROUNDS : 6).fill(mainFile));
    const bsim = inBsim && 1000 * median(laterHalf(inBsim.map(({ assembleSeconds }) => assembleSeconds)));
    const size = `${assembleFiles(files).program!.image.length} bytes`;
    const note = bsim
      ? `${size}; ${(bsim / warm).toFixed(1)}x BSim, which takes ${bsim.toFixed(1)} ms`
      : size;
    report({ name: `reassembling ${name} after an edit`, value: warm, unit: 'ms', note });

    const processTime = async (...args: string[]) =>
      median(await timings(9, () => execFileSync(process.execPath, args, { stdio: 'ignore' })));
    const extra = (await processTime(betalab, 'asm', mainFile)) - (await processTime('-e', '0'));
    report({ name: `betalab asm on ${name}, beyond node -e 0`, value: extra, unit: 'ms' });
  }

  const full = { 'main.asm': `.include beta.uasm\n${'PUSH(R1)\n'.repeat(32_768)}` };
  report({
    name: 'a memory full of instructions',
    value: median(await timings(5, () => assembleFiles(full))),
    unit: 'ms',
  });
  const program = assembleFiles(full).program!;
  for (const format of EXPORT_FORMATS.filter((format) => format !== 'bin')) {
    const value = median(await timings(5, () => exportProgram(program, format, (name) => full[name])));
    report({ name: `exporting it as ${format}`, value, unit: 'ms' });
  }

  let slowest = { value: 0, note: '' };
  for (const [note, [, build]] of Object.entries(EXTREME_SOURCES)) {
    const files = build();
    const [value] = await timings(1, () => assembleFiles(files));
    if (value > slowest.value) slowest = { value, note };
  }
  report({ name: 'the slowest refusal of a source past a limit', unit: 'ms', ...slowest });
}
