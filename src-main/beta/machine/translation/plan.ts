// Decides which instructions of each region are translated, and where it can be entered.
import { wordIndexOf } from '../../architecture';
import { decode, Privileged } from '../../instructions';
import type { Instruction } from '../../instructions';
import { PAST_MEMORY } from '../addresses';
import type { Machine } from '../machine';
import { Watch } from '../observer';
import { groupCode, successorsOf } from './reach';

/** The other privileged instructions are rare, or use the console. */
const TRANSLATED_PRIVILEGED: number[] = [Privileged.RANDOM, Privileged.CYCLE];

/** What the interpreter has seen. Code is known by its PC, so each mode has a translation of its own. */
export interface Profile {
  hot: Set<number>;
  jumpTargets: Set<number>;
  /** Word indexes of code that was overwritten after it had been translated. */
  rewritten: Set<number>;
}

export interface Planned {
  pc: number;
  word: number;
  instruction: Instruction;
  /** Control can arrive here from outside the region, by a JMP, or from further down. */
  isEntry: boolean;
  /** The word is read afresh each time that it runs. */
  isRewritten: boolean;
}

/** Instructions in order of PC. */
export type Plan = Planned[];

export function planRegions(machine: Machine, profile: Profile, regionSize: number): Plan[] {
  const entries = new Set(profile.jumpTargets);
  const plans = groupCode(machine.memory, profile.hot, regionSize).map((group) => {
    const plan = [...group]
      .sort((a, b) => a - b)
      .flatMap((pc) => planInstruction(machine, profile, pc) ?? []);
    const inside = new Set(plan.map(({ pc }) => pc));
    for (const pc of group) {
      const { flows, calls, returnsTo } = successorsOf(machine.memory, pc);
      for (const next of [...flows, ...calls])
        if (next <= pc || !inside.has(pc) || !inside.has(next)) entries.add(next);
      for (const next of returnsTo) entries.add(next);
    }
    return plan;
  });
  return plans
    .map((plan) => plan.map((planned) => ({ ...planned, isEntry: entries.has(planned.pc) })))
    .filter((plan) => plan.some(({ isEntry }) => isEntry));
}

/** Nothing for an instruction that is watched, illegal, or uses a device: a careful step takes those. */
function planInstruction(
  { memory, flags, program, watchesSupervisorCalls }: Machine,
  profile: Profile,
  pc: number,
): Omit<Planned, 'isEntry'> | undefined {
  const wordIndex = wordIndexOf(pc);
  const word = memory[wordIndex];
  const instruction = decode(word, program.profile);
  if (!instruction || pc & PAST_MEMORY || flags[wordIndex] & Watch.Fetch) return undefined;
  if (instruction.kind === 'trap' && watchesSupervisorCalls) return undefined;
  if (instruction.needs && !program.options[instruction.needs]) return undefined;
  if (instruction.kind === 'privileged' && (!TRANSLATED_PRIVILEGED.includes(instruction.code) || pc >= 0))
    return undefined;
  return { pc, word, instruction, isRewritten: profile.rewritten.has(wordIndex) };
}
