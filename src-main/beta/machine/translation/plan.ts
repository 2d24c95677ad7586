// Decides what to translate: which instructions make up each region, and where it can be entered.
import { R31, wordIndexOf } from '../../architecture';
import { decode, Opcode, Privileged, raOf, rcOf, relativeTarget } from '../../instructions';
import type { Instruction } from '../../instructions';
import { followingPc, PAST_MEMORY } from '../addresses';
import type { Machine } from '../machine';
import { Watch } from '../observer';

/** V8 optimises no function of over 60 KB of bytecode. */
const MOST_REGION_INSTRUCTIONS = 600;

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

/** Instructions in order of address, all in one mode. */
export type Plan = Planned[];

export function alwaysLeaves({ instruction, word }: Pick<Planned, 'instruction' | 'word'>): boolean {
  return instruction.kind === 'jump' || (instruction.opcode === Opcode.BEQ && raOf(word) === R31);
}

export function planRegions(machine: Machine, profile: Profile): Plan[] {
  const plans: Plan[] = [];
  const reached = [...reachableCode(machine, profile)].sort((a, b) => a - b);
  for (const planned of reached.flatMap((pc) => planInstruction(machine, profile, pc) ?? [])) {
    const plan = plans.at(-1);
    if (plan && plan.length < MOST_REGION_INSTRUCTIONS && (plan[0].pc ^ planned.pc) >= 0) plan.push(planned);
    else plans.push([planned]);
  }

  const planOf = new Map(
    plans.flatMap((plan) => plan.map((planned) => [planned.pc, { plan, planned }] as const)),
  );
  for (const pc of reached) {
    const { flows, returnsTo } = successorsOf(machine, pc);
    const leavesRegion = (next: number): boolean =>
      next <= pc || planOf.get(next)?.plan !== planOf.get(pc)?.plan;
    for (const next of [...flows.filter(leavesRegion), ...returnsTo]) {
      const target = planOf.get(next);
      if (target) target.planned.isEntry = true;
    }
  }
  return plans.filter((plan) => plan.some(({ isEntry }) => isEntry));
}

/** The hot code, and as much of the code that it leads to as still fits in one region. */
function reachableCode(machine: Machine, { hot }: Profile): Set<number> {
  const reached = new Set(hot);
  for (const pc of reached) {
    if (reached.size >= MOST_REGION_INSTRUCTIONS - 3) break;
    const { flows, returnsTo } = successorsOf(machine, pc);
    for (const next of [...flows, ...returnsTo]) reached.add(next);
  }
  return reached;
}

function successorsOf({ memory }: Machine, pc: number): { flows: number[]; returnsTo: number[] } {
  const word = memory[wordIndexOf(pc)];
  const instruction = decode(word);
  if (!instruction || instruction.name === 'HALT') return { flows: [], returnsTo: [] };
  const next = [followingPc(pc)];
  const leaves = alwaysLeaves({ instruction, word });
  const transfers = instruction.kind === 'branch' || instruction.kind === 'jump';
  return {
    flows: [...(instruction.kind === 'branch' ? [relativeTarget(pc, word)] : []), ...(leaves ? [] : next)],
    returnsTo: transfers && rcOf(word) !== R31 ? next : [],
  };
}

/** Nothing for an instruction that is watched, traps, or uses a device: a careful step takes those. */
function planInstruction(
  { memory, flags, program }: Machine,
  profile: Profile,
  pc: number,
): Planned | undefined {
  const wordIndex = wordIndexOf(pc);
  const word = memory[wordIndex];
  const instruction = decode(word);
  if (!instruction || instruction.kind === 'trap' || pc & PAST_MEMORY || flags[wordIndex] & Watch.Fetch)
    return undefined;
  if (instruction.needs && !program.options[instruction.needs]) return undefined;
  if (instruction.kind === 'privileged' && (instruction.code !== Privileged.RANDOM || pc >= 0))
    return undefined;
  return {
    pc,
    word,
    instruction,
    isEntry: profile.jumpTargets.has(pc),
    isRewritten: profile.rewritten.has(wordIndex),
  };
}
