import { LP, SUPERVISOR_BIT, TRAP_PC, wordIndexOf, XP } from '../architecture';
import { Opcode, opcodeOf, Privileged, raOf, rcOf } from '../instructions';
import { followingPc, jumpTarget } from './addresses';
import type { Machine, Stop } from './machine';
import { Watch } from './observer';
import type { Observer } from './observer';
import { dataAddressOf, nextStepOf } from './next-step';
import type { NextStep } from './next-step';

/** Takes one step with every rule applied and every observer heard, or says why it can't. */
export function takeCarefulStep(machine: Machine): Stop | undefined {
  const next = nextStepOf(machine);
  if (machine.announcedStep !== machine.steps && announceNextStep(machine, next)) return 'paused';
  switch (next.kind) {
    case 'interrupt':
      machine.interrupts &= ~(1 << next.vector);
      return trap(machine, next.vector);
    case 'trap':
      return trap(machine, TRAP_PC);
    case 'execute': {
      const { instruction } = next;
      if (instruction.kind === 'privileged') return executePrivileged(machine, instruction.code);
      if (instruction.kind === 'store') machine.translator.beforeWrite(wordIndexOf(dataAddressOf(machine)));
      machine.interpret(1, 0);
      return undefined;
    }
    default:
      return next.kind;
  }
}

/** Tells every observer of the next step, without taking it, and says whether any asks for a pause. */
export function announceNextStep(machine: Machine, next: NextStep = nextStepOf(machine)): boolean {
  machine.announcedStep = machine.steps;
  let pause = false;
  for (const observer of machine.observers) pause = tell(observer, machine, next) || pause;
  return pause;
}

/** Calls each of the observer's hooks that applies, and says whether any asks for a pause. */
function tell(observer: Observer, machine: Machine, next: NextStep): boolean {
  if (next.kind === 'interrupt') return observer.beforeInterrupt?.() ?? false;
  const wordIndex = wordIndexOf(machine.pc);
  const watches = observer.watches?.[wordIndex] ?? 0;
  const onFetch = (watches & Watch.Fetch) !== 0 && observer.beforeFetch?.(wordIndex) === true;
  if (next.kind === 'trap') {
    const isCall = opcodeOf(machine.nextWord) === Opcode.SVC;
    return (isCall ? observer.beforeSupervisorCall?.() : observer.beforeTrap?.()) || onFetch;
  }
  if (next.kind !== 'execute') return onFetch;

  const { kind } = next.instruction;
  const { nextWord: word, registers, calls } = machine;
  if (kind === 'load' || kind === 'store') {
    const byteAddress = dataAddressOf(machine);
    const target = wordIndexOf(byteAddress);
    const onUnaligned =
      (byteAddress & 3) !== 0 && (watches & Watch.Unaligned) !== 0 && observer.beforeUnaligned?.(byteAddress);
    const watched = kind === 'store' && ((observer.watches?.[target] ?? 0) & Watch.Store) !== 0;
    const onStore = watched && observer.beforeStore?.(target, registers[rcOf(word)]);
    return onStore || onUnaligned || onFetch;
  }
  if (kind === 'jump' && calls && observer.beforeOddReturn && rcOf(word) !== LP) {
    const target = jumpTarget(machine.pc, registers[raOf(word)], machine.program.options.kalways);
    if (calls.isReturn(raOf(word), target) && calls.isOddReturn(target))
      return observer.beforeOddReturn(target) || onFetch;
  }
  return onFetch;
}

function trap(machine: Machine, vector: number): undefined {
  machine.registers[XP] = followingPc(machine.pc);
  machine.pc = SUPERVISOR_BIT | vector;
  machine.steps++;
}

function executePrivileged(machine: Machine, code: number): undefined {
  const { registers, terminal, random } = machine;
  switch (code) {
    case Privileged.RDCHAR:
      registers[0] = terminal.takeKey();
      if (terminal.keys !== '') machine.raise(machine.program.profile.vectors.keyboard);
      break;
    case Privileged.WRCHAR:
      terminal.print(registers[0]);
      break;
    case Privileged.CYCLE:
      registers[0] = machine.steps + 1;
      break;
    case Privileged.TIME:
      registers[0] = machine.clock(machine.steps);
      break;
    case Privileged.CLICK:
      registers[0] = terminal.takeClick();
      break;
    case Privileged.RANDOM:
      registers[0] = random.nextInt();
      break;
    case Privileged.SEED:
      random.setSeed(registers[0]);
      break;
  }
  machine.pc = followingPc(machine.pc);
  machine.steps++;
}
