// Registers that are read before anything has set them. The checker's runs have sentinels there, a real run zeros.
import { registerName } from '../../beta/architecture';
import { constantOf, raOf, rbOf } from '../../beta/instructions';
import { sentinelOf } from '../convention';
import { Evidence } from './evidence';
import type { Cause } from './evidence';

export interface SentinelUse {
  step: number;
  /** The register that the sentinel was put in. */
  register: number;
  /** The one that it is read from, which differs if it has been loaded from where it was saved. */
  operand: number;
}

/** The first use of a sentinel as an operand. Saving one is no use, and nor is clearing it. */
export function firstUseOfSentinel(evidence: Evidence): SentinelUse | undefined {
  const { trace, run } = evidence;
  const planted = new Map(run.sentinelRegisters.map((register) => [sentinelOf(register), register]));
  for (let step = trace.firstStep; step < trace.endStep; step++) {
    const [inA, inB] = [planted.get(trace.operandA(step)), planted.get(trace.operandB(step))];
    if (inA === undefined && inB === undefined) continue;
    const { kind, name = '' } = trace.instructionAt(step) ?? {};
    const word = trace.wordAt(step);
    const clears =
      (['XOR', 'SUB'].includes(name) && inA === inB) ||
      (['ANDC', 'MULC'].includes(name) && constantOf(word) === 0);
    if (clears || kind === 'privileged' || !evidence.isOwnStep(step)) continue;
    if (inA !== undefined) return { step, register: inA, operand: raOf(word) };
    if (inB !== undefined && kind === 'operate') return { step, register: inB, operand: rbOf(word) };
  }
  return undefined;
}

/** The same in a run with zeros too: up to that use, it goes as its twin with sentinels does. */
function firstUnsetRead(evidence: Evidence): SentinelUse | undefined {
  const { source, trace } = evidence;
  if (!source.setup.zeros) return firstUseOfSentinel(evidence);
  return firstUseOfSentinel(
    new Evidence({ ...source, setup: { ...source.setup, zeros: false } }, trace.firstStep),
  );
}

/** The solution works with zeros and not with sentinels, or the other way round. */
export function unsetRegister(evidence: Evidence, worksWith: (zeros: boolean) => boolean): Cause | undefined {
  const hasZeros = evidence.source.setup.zeros === true;
  const use = firstUnsetRead(evidence);
  if (!use || !worksWith(!hasZeros)) return undefined;
  const consequence = hasZeros
    ? 'It holds 0 in a real run, and the solution then fails.'
    : 'That works only while it happens to hold 0.';
  return describeUse(evidence, use, consequence);
}

/** Such a read, whatever comes of it. */
export function readOfUnsetRegister(evidence: Evidence): Cause | undefined {
  const use = firstUnsetRead(evidence);
  return use && describeUse(evidence, use, 'It holds whatever the caller left in it.');
}

function describeUse(
  evidence: Evidence,
  { step, register, operand }: SentinelUse,
  consequence: string,
): Cause {
  const { trace } = evidence;
  const name = registerName(register);
  const load =
    operand === register ? undefined : trace.findLast(0, step, (earlier) => trace.writes(earlier, operand));
  if (load !== undefined && trace.isLoad(load)) {
    return {
      cause: 'unset-register',
      step: load,
      message: `This load gives ${registerName(operand)} a word that was stored from ${name} before anything had set it.`,
      remedy: `Check the offset: the arguments lie from BP - 12 down, and the locals and saved registers from BP up. Set a local, and ${name}, before reading it.`,
      notes: [evidence.noteAt(trace.writerFor(load) ?? load, `${name} is stored here`)],
    };
  }
  return {
    cause: 'unset-register',
    step,
    message: `${name} is read here before anything has set it. ${consequence}`,
    remedy: `A caller may leave anything in ${name}, and the checker does. Set it first; R31 is the register that is always 0.`,
  };
}
