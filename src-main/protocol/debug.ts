import { z } from 'zod';
import type { Diagnostic, Place } from '../beta/diagnostic';
import type { Datapath } from '../beta/machine/datapath';
import type { CheckSwitch } from '../debugger/checks/catalogue';
import type { Frame, FrameUpdate, ProgramInfo, StackFrame, StackView } from '../debugger/frame';
import type { MemoryRow } from '../debugger/memory-rows';
import type { BackwardGoal, Goal } from '../debugger/moves/goals';
import type { Breakpoint, BreakpointStatus } from '../debugger/triggers/breakpoints';
import type { Subject } from '../debugger/triggers/writes';
import { call } from './call';

export type {
  BackwardGoal,
  Breakpoint,
  BreakpointStatus,
  CheckSwitch,
  Datapath,
  Diagnostic,
  Frame,
  FrameUpdate,
  Goal,
  MemoryRow,
  Place,
  ProgramInfo,
  StackFrame,
  StackView,
  Subject,
};

export const wordSchema = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1);
const byteAddress = z.int().min(0).max(0x3ffff);
const register = z.int().min(0).max(31);
const name = z.string().max(100);
const event = z.object({ kind: z.literal('event'), name });
const line = { file: z.string(), line: z.int().min(1) };

export const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('register'), register }),
  z.object({ kind: z.literal('word'), byteAddress, bit: z.int().min(0).max(31).optional() }),
  z.object({ kind: z.literal('element'), name, index: z.int().min(0) }),
]);

const goal = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['end', 'instruction', 'line', 'over', 'out']) }),
  event,
  z.object({ kind: z.literal('cursor'), ...line }),
  z.object({ kind: z.literal('address'), byteAddress }),
  z.object({ kind: z.literal('depth'), depth: z.int().min(0) }),
]);

export const breakpointSchema = z.object({ ...line, condition: z.string().max(500).optional() });

/** Calls that move through time answer when the move has ended or was interrupted by another. */
export const debugCalls = {
  /** Answers as soon as the revision differs from `seenRevision`, so that an idle window costs nothing. */
  frame: call(z.object({ seenRevision: z.int() })).returns<FrameUpdate>(),
  /** Frames then carry the values of these expressions, and the latest reads and writes. */
  followExpressions: call(z.array(z.string().max(500)).max(200)),
  /** Ask again whenever a frame's `programId` changes. */
  program: call(z.void()).returns<ProgramInfo | null>(),
  memoryRows: call(z.object({ byteAddress, count: z.int().min(0).max(1024) })).returns<MemoryRow[]>(),
  /** The value of an expression such as `table + 4`, `R1 == 5` or `[BP - 12]`. */
  evaluate: call(z.object({ expression: z.string().max(500) })).returns<number>(),

  run: call(goal),
  runBack: call(z.union([z.object({ kind: z.enum(['instruction', 'line', 'breakpoint']) }), event])),
  seek: call(z.object({ step: z.int().min(0) })),
  /** Goes to the instruction that last wrote the subject, and says whether there was one. Null if interrupted. */
  goToWriter: call(subjectSchema).returns<boolean | null>(),
  /** Interrupts any move. */
  pause: call(z.void()),
  /** Starts afresh, with a new seed if one is given. */
  reset: call(z.object({ seed: wordSchema.optional() })),
  /** Instructions a second, or null for flat out. */
  setSpeed: call(z.object({ speed: z.number().min(1).nullable() })),

  setBreakpoints: call(z.array(breakpointSchema).max(1000)).returns<BreakpointStatus[]>(),
  setWatchpoints: call(z.array(subjectSchema).max(1000)),
  checks: call(z.void()).returns<CheckSwitch[]>(),
  setCheck: call(z.object({ code: z.string(), enabled: z.boolean() })).returns<CheckSwitch[]>(),

  /** Edits and input take effect at the present step, and discard the steps after it. */
  setRegister: call(z.object({ register, value: wordSchema })),
  setWord: call(z.object({ byteAddress, value: wordSchema })),
  type: call(z.object({ text: z.string().max(10_000) })),
  click: call(z.object({ x: z.int().min(0).max(0x7fff), y: z.int().min(0).max(0xffff) })),
  consoleText: call(z.void()).returns<string>(),

  datapath: call(z.void()).returns<Datapath | null>(),
};
