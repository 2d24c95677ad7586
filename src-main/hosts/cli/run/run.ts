import { hex, registerName } from '../../../beta/architecture';
import type { ProfileId } from '../../../beta/profiles';
import { grouped } from '../../../base/grouped';
import { runToStop } from '../../../debugger/batch-run';
import type { BatchOptions, BatchResult } from '../../../debugger/batch-run';
import { checkOutput, writeOutput } from '../../../workspace/outputs';
import { memoryPicture, VIEW_BYTES } from '../../../images/memory-view';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { openProgram } from '../open-program';
import { printDiagnostics, printJson } from '../output';
import { StandardConsole } from './console';
import type { TimingOptions } from './timing';

export interface RunOptions extends BatchOptions, TimingOptions {
  memory?: string;
  png?: string;
  json?: boolean;
  quiet?: boolean;
  simulator?: ProfileId;
}

const STOP_VERBS = { halt: 'Halted', fault: 'Faulted', limit: 'Stopped', input: 'Stopped' };

export async function run(file: string, options: RunOptions): Promise<void> {
  const { program, diagnostics, sources, assignment } = await openProgram(file, options.simulator);
  for (const path of [options.memory, options.png]) if (path) checkOutput(files, path, sources.storedPaths());
  if (!program) {
    if (options.json) printJson({ diagnostics });
    else printDiagnostics(diagnostics);
    process.exitCode = ExitCode.Wrong;
    return;
  }

  const isTimed = options.cache ?? options.pipeline ?? options.profile ?? options.profileBy;
  const timing = isTimed ? (await import('./timing')).timingFor(options) : undefined;
  if (!options.json) printDiagnostics(diagnostics);
  const console = new StandardConsole(program, { input: options.input === undefined, output: !options.json });
  const { result: outcome, machine } = await runToStop(program, {
    ...options,
    console,
    maxSteps: options.maxSteps ?? (console.isTypedTo ? Infinity : undefined),
    extension: options.checks
      ? (await import('../../../coursework/debug-extension')).debugExtensionOf(program, assignment)
      : {},
    timingModels: timing?.models,
  }).finally(() => console.close());
  await console.flush(machine);
  const timed = timing?.report(machine);
  const result = { ...outcome, ...timed?.fields };
  const memory = machine.bytes;
  if (options.memory) writeOutput(files, options.memory, memory);
  if (options.png) {
    const { encodePng } = await import('../../../images/png');
    writeOutput(files, options.png, encodePng(memoryPicture(memory.subarray(0, VIEW_BYTES))));
  }
  if (options.json) printJson({ ...result, diagnostics: [...diagnostics, ...result.diagnostics] });
  else if (options.quiet) printDiagnostics(result.diagnostics);
  else printResult(result, timed?.lines ?? []);
  const isWrong = result.diagnostics.some(({ severity }) => severity === 'error');
  process.exitCode = isWrong ? ExitCode.Wrong : ExitCode.Success;
}

function printResult(
  { stop, seed, instructions, pc, registers, output, diagnostics, checkoff }: BatchResult,
  timingLines: string[],
): void {
  if (/[^\n]$/.test(output)) process.stdout.write('\n');
  printDiagnostics(diagnostics);
  const lines = [
    `${STOP_VERBS[stop]} after ${grouped(instructions)} instructions, at PC ${hex(pc)}, with seed ${seed}.`,
  ];
  registers.forEach((value, register) => {
    if (value !== 0)
      lines.push(`  ${registerName(register).padEnd(3)} ${hex(value)} ${String(value | 0).padStart(11)}`);
  });
  lines.push(...timingLines);
  if (checkoff)
    lines.push(
      `The checkoff "${checkoff.name}" is ${checkoff.passed ? '' : 'not '}passed. ${checkoff.message}`,
    );
  process.stdout.write(`${lines.join('\n')}\n`);
}
