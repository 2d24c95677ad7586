import type { Diagnostic } from '../beta/diagnostic';
import { disassemble } from '../beta/disassembler';
import { grouped } from '../base/grouped';
import { placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';
import type { RunTimeChecks } from './checks/run-time-checks';
import type { DebugExtension } from './extension';
import type { Frame, ProgramInfo, StopNotice } from './frame';
import { givenStackBase } from './history/inputs';
import type { RecentAccesses } from './history/recent-accesses';
import type { Stepper } from './moves/stepper';
import { segmentViewOf } from './segments';
import { stackBaseOf } from './stack-layout';
import { stackViewOf } from './stack-view';
import { checkoffOf } from './stops';
import type { Trigger } from './triggers/trigger';

/** One run of one program, under the debugger. */
export interface DebugRun {
  stepper: Stepper;
  checks: RunTimeChecks;
  userTriggers: Trigger[];
  /** What is wrong at the last step. Kept while the machine is elsewhere, so that it can be clicked to go back. */
  endErrors: Diagnostic[];
  recentAccesses?: RecentAccesses;
}

/** The part of a frame that comes from the run, and not from the session around it. */
type RunFrame = Omit<Frame, 'revision' | 'programId' | 'seed' | 'speed' | 'memory' | 'values' | 'accesses'>;

export function describeProgram(
  { labels, image, options, segments, checkoff }: Program,
  { events, globals = [] }: DebugExtension,
): ProgramInfo {
  return {
    labels: [...labels]
      .map(([name, byteAddress]) => ({ name, byteAddress }))
      .sort((a, b) => a.byteAddress - b.byteAddress),
    imageBytes: image.length,
    options,
    segments,
    checkoffName: checkoff?.name ?? null,
    events: [...(events?.keys() ?? [])],
    globals,
  };
}

export function describeRun({ stepper, checks, endErrors }: DebugRun, isRunning: boolean): RunFrame {
  const { recording } = stepper;
  const { machine, step, firstStep, lastStep, depths } = recording;
  const { program, pc } = machine;
  const standstill = machine.standstill === 'fault' || !recording.isAtEndStep ? machine.standstill : 'halt';
  const atEnd = step === lastStep ? endErrors : [];
  const place = placeOfWord(program, machine.pcWord) ?? null;
  const resting = standstill === 'halt' ? 'halted' : standstill === 'fault' ? 'faulted' : 'paused';

  const checkoff = (!isRunning && checkoffOf(machine)) || null;

  function stopNotice(): StopNotice | null {
    if (stepper.isWaitingForKey)
      return { kind: 'input', message: 'RDCHAR is waiting for a key: type in the Console.', place };
    if (isRunning) return null;
    if (stepper.notice?.kind === 'info') return { ...stepper.notice, place };
    const finding = checks.pauseAt(step);
    if (finding) return noticeOf('check', finding);
    if (atEnd.length > 0) return noticeOf(standstill === 'fault' ? 'fault' : 'check', atEnd[0]);
    if (standstill !== 'halt') return stepper.notice ? { ...stepper.notice, place } : null;
    if (recording.isAtEndStep)
      return { kind: 'halt', message: `The test ends here, after ${grouped(step)} instructions.`, place };
    const verified = program.expectations.length > 0 ? ' Memory holds all that .verify expects.' : '';
    return {
      kind: 'halt',
      message: `Halted after ${grouped(step)} instructions.${checkoff?.passed ? ` The checkoff "${checkoff.name}" is passed.` : verified}`,
      place,
    };
  }

  return {
    status: stepper.isWaitingForKey ? 'waiting' : isRunning ? 'running' : resting,
    stop: stopNotice(),
    findings: [...checks.findings, ...endErrors.map((diagnostic) => ({ ...diagnostic, step: lastStep }))],
    step,
    firstStep,
    lastStep,
    depths: {
      stepsPerSample: depths.stepsPerSample,
      samples: [...depths.samples],
      parts: depths.parts.slice(0, depths.samples.length),
      turns: [...depths.turns],
    },
    pc: pc >>> 0,
    pcAddress: 4 * machine.pcWord,
    segment: segmentViewOf(machine),
    registers: Array.from(machine.registers, (value) => value >>> 0),
    place,
    instruction: disassemble(machine.nextWord, 4 * machine.pcWord, program),
    stack: stackViewOf(
      recording,
      givenStackBase(recording.inputs) ?? stackBaseOf(program),
      stepper.settings.extension,
    ),
    consoleLength: machine.terminal.outputLength,
    checkoff,
  };
}

function noticeOf(
  kind: StopNotice['kind'],
  { message, remedy, notes, file, line, column }: Diagnostic,
): StopNotice {
  return { kind, message, remedy, notes, place: { file, line, column } };
}
