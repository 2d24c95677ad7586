import { hex, registerName } from '../../../beta/architecture';
import { grouped } from '../../../base/grouped';
import { runToStop } from '../../../debugger/batch-run';
import type { BatchOptions, BatchResult } from '../../../debugger/batch-run';
import { checkOutput, writeOutput } from '../../../workspace/outputs';
import { memoryPicture, VIEW_BYTES } from '../../../images/memory-view';
import { ExitCode } from '../exit-code';
import { files } from '../files';
import { openProgram } from '../open-program';
import { printDiagnostics, printJson } from '../output';
import type { TimingOptions } from './timing';

export interface RunOptions extends BatchOptions, TimingOptions {
  memory?: string;
  png?: string;
  json?: boolean;
}

const STOP_VERBS = { halt: 'Halted', fault: 'Faulted', limit: 'Stopped', input: 'Stopped' };

export async function run(file: string, options: RunOptions): Promise<void> {
  const { program, diagnostics, sources, assignment } = await openProgram(file);
  for (const path of [options.memory, options.png]) if (path) checkOutput(files, path, sources.storedPaths());
  if (!program) {
    if (options.json) printJson({ diagnostics });
    else printDiagnostics(diagnostics);
    process.exitCode = ExitCode.Wrong;
    return;
  }

  const isTimed = options.cache ?? options.pipeline ?? options.profile ?? options.profileBy;
  const timing = isTimed ? (await import('./timing')).timingFor(options) : undefined;
  const { result: outcome, machine } = await runToStop(program, {
    ...options,
    extension: options.checks
      ? (await import('../../../coursework/debug-extension')).debugExtensionOf(program, assignment)
      : {},
    timingModels: timing?.models,
  });
  const timed = timing?.report(machine);
  const result = { ...outcome, ...timed?.fields };
  const memory = machine.bytes;
  result.diagnostics.unshift(...diagnostics);
  if (options.memory) writeOutput(files, options.memory, memory);
  if (options.png) {
    const { encodePng } = await import('../../../images/png');
    writeOutput(files, options.png, encodePng(memoryPicture(memory.subarray(0, VIEW_BYTES))));
  }
  if (options.json) printJson(result);
  else printResult(result, timed?.lines ?? []);
  const isWrong = result.stop !== 'halt' || result.diagnostics.some(({ severity }) => severity === 'error');
  process.exitCode = isWrong ? ExitCode.Wrong : ExitCode.Success;
}

function printResult(
  { stop, seed, instructions, pc, registers, output, diagnostics }: BatchResult,
  timingLines: string[],
): void {
  printDiagnostics(diagnostics);
  const lines = output === '' ? [] : [output.replace(/\n$/, '')];
  lines.push(
    `${STOP_VERBS[stop]} after ${grouped(instructions)} instructions, at PC ${hex(pc)}, with seed ${seed}.`,
  );
  registers.forEach((value, register) => {
    if (value !== 0)
      lines.push(`  ${registerName(register).padEnd(3)} ${hex(value)} ${String(value | 0).padStart(11)}`);
  });
  lines.push(...timingLines);
  process.stdout.write(`${lines.join('\n')}\n`);
}
