import { REGISTER_COUNT, wordIndexOf } from '../beta/architecture';
import type { Diagnostic } from '../beta/diagnostic';
import { disassemble } from '../beta/disassembler';
import { grouped } from '../base/grouped';
import { placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';
import { locateMaze, VIEW_BYTES } from '../maze/layout';
import type { RunTimeChecks } from './checks/run-time-checks';
import type { Frame, ProgramInfo, StopNotice } from './frame';
import type { Traveller } from './moves/traveller';
import { stackBaseOf } from './stack-layout';
import { cellPathOf, stackViewOf } from './stack-view';
import type { Trigger } from './triggers/trigger';

/** One run of one program, under the debugger. */
export interface Run {
  traveller: Traveller;
  checks: RunTimeChecks;
  userTriggers: Trigger[];
  /** What is wrong at the last step. Kept while the machine is elsewhere, so that it can be clicked to go back. */
  endErrors: Diagnostic[];
}

/** The part of a frame that comes from the run, and not from the session around it. */
type RunFrame = Omit<Frame, 'revision' | 'programId' | 'seed' | 'speed'>;

export const NO_RUN: RunFrame = {
  status: 'empty',
  stop: null,
  findings: [],
  step: 0,
  firstStep: 0,
  lastStep: 0,
  depths: { stepsPerSample: 1, samples: [] },
  pc: 0,
  registers: new Array<number>(REGISTER_COUNT).fill(0),
  place: null,
  instruction: '',
  view: new Uint8Array(VIEW_BYTES),
  stack: { baseAddress: 0, bytes: new Uint8Array(), frames: [], hiddenFrames: 0 },
  cellPath: [],
  consoleLength: 0,
};

export function describeProgram({ labels, image, options }: Program): ProgramInfo {
  return {
    labels: [...labels]
      .map(([name, byteAddress]) => ({ name, byteAddress }))
      .sort((a, b) => a.byteAddress - b.byteAddress),
    imageBytes: image.length,
    options,
    maze: locateMaze(labels),
  };
}

/** `activity` is the move in progress, if there is one. */
export function describeRun(
  { traveller, checks, endErrors }: Run,
  activity: 'running' | 'seeking' | undefined,
): RunFrame {
  const { recording } = traveller;
  const { machine, step, firstStep, lastStep, depths } = recording;
  const { program, standstill, pc } = machine;
  const atEnd = step === lastStep ? endErrors : [];
  const place = placeOfWord(program, wordIndexOf(pc)) ?? null;
  const resting = standstill === 'halt' ? 'halted' : standstill === 'fault' ? 'faulted' : 'paused';

  function stopNotice(): StopNotice | null {
    if (traveller.isWaitingForKey)
      return { kind: 'input', message: 'RDCHAR is waiting for a key: type in the Console.', place };
    if (activity) return null;
    if (traveller.notice?.kind === 'info') return { ...traveller.notice, place };
    const finding = checks.pauseAt(step);
    if (finding) return noticeOf('check', finding);
    if (atEnd.length > 0) return noticeOf(standstill === 'fault' ? 'fault' : 'check', atEnd[0]);
    if (standstill !== 'halt') return traveller.notice ? { ...traveller.notice, place } : null;
    const verified = program.expectations.length > 0 ? ' Memory holds all that .verify expects.' : '';
    return {
      kind: 'halt',
      message: `Halted after ${grouped(step)} instructions.${verified}`,
      place,
    };
  }

  return {
    status: traveller.isWaitingForKey ? 'waiting' : (activity ?? resting),
    stop: stopNotice(),
    findings: [...checks.findings, ...endErrors.map((diagnostic) => ({ ...diagnostic, step: lastStep }))],
    step,
    firstStep,
    lastStep,
    depths: { stepsPerSample: depths.stepsPerSample, samples: [...depths.samples] },
    pc: pc >>> 0,
    registers: Array.from(machine.registers, (value) => value >>> 0),
    place,
    instruction: disassemble(machine.nextWord, pc, program),
    view: machine.bytes.slice(0, VIEW_BYTES),
    stack: stackViewOf(recording, stackBaseOf(program)),
    cellPath: cellPathOf(recording),
    consoleLength: machine.terminal.outputLength,
  };
}

function noticeOf(
  kind: StopNotice['kind'],
  { message, remedy, notes, file, line, column }: Diagnostic,
): StopNotice {
  return { kind, message, remedy, notes, place: { file, line, column } };
}
