import { LP, SUPERVISOR_BIT, TRAP_PC, XP } from '../architecture';
import { destinationOf, Opcode, opcodeOf, Privileged, raOf, rcOf } from '../instructions';
import { followingPc, jumpTarget } from './addresses';
import type { Machine, Stop } from './machine';
import { dataAddressOf, dataWordOf, nextStepOf, segmentRegisterOf } from './next-step';
import type { NextStep } from './next-step';
import { Watch } from './observer';
import type { Observer } from './observer';

const [CARRIAGE_RETURN, LINE_FEED] = [13, 10];

/** Takes one step with every rule applied and every observer called, or says why it can't. */
export function takeCarefulStep(machine: Machine): Stop | undefined {
  const next = nextStepOf(machine);
  if (machine.announcedStep !== machine.steps && announceNextStep(machine, next)) return 'paused';
  switch (next.kind) {
    case 'interrupt':
      machine.interrupts &= ~(1 << next.vector);
      if (machine.program.profile.family === 'browser') machine.uncountedSteps++;
      return trap(machine, next.vector);
    case 'trap':
      return trap(machine, TRAP_PC);
    case 'past-bounds':
      return trap(
        machine,
        machine.program.profile.vectors.segmentation ?? TRAP_PC,
        xpAfter(machine.pc, next),
      );
    case 'execute': {
      const { instruction } = next;
      if (instruction.kind === 'privileged') return executePrivileged(machine, instruction.code);
      const segmentRegister = segmentRegisterOf(machine);
      if (segmentRegister !== undefined) return accessSegmentRegister(machine, segmentRegister);
      if (instruction.kind === 'store') machine.translator.beforeWrite(dataWordOf(machine));
      machine.interpret(1, 0);
      return undefined;
    }
    default:
      return next.kind;
  }
}

/** What a trap leaves in XP. After a fetch past the bounds, that is the address which could not be fetched. */
export function xpAfter(pc: number, next: NextStep): number {
  return next.kind === 'past-bounds' && next.access === 'fetch' ? pc : followingPc(pc);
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
  if (next.kind === 'interrupt' || (next.kind === 'past-bounds' && next.access === 'fetch'))
    return observer.beforeInterrupt?.() ?? false;
  if (next.kind === 'fault' && next.fault === 'fetch-past-memory') return false;
  const wordIndex = machine.pcWord;
  const word = machine.memory[wordIndex];
  const watches = observer.watches?.[wordIndex] ?? 0;
  const onFetch = (watches & Watch.Fetch) !== 0 && observer.beforeFetch?.(wordIndex) === true;
  if (next.kind === 'past-bounds') return observer.beforeInterrupt?.() || onFetch;
  if (next.kind === 'trap') {
    const isCall = opcodeOf(word) === Opcode.SVC;
    return (isCall ? observer.beforeSupervisorCall?.() : observer.beforeTrap?.()) || onFetch;
  }
  if (next.kind !== 'execute') return onFetch;

  const { kind } = next.instruction;
  const { pc, registers, calls } = machine;
  if ((kind === 'load' || kind === 'store') && segmentRegisterOf(machine) === undefined) {
    const byteAddress = dataAddressOf(machine);
    const target = machine.mmu.wordIndex(pc, byteAddress);
    const onUnaligned =
      (byteAddress & 3) !== 0 && (watches & Watch.Unaligned) !== 0 && observer.beforeUnaligned?.(byteAddress);
    const watched = kind === 'store' && ((observer.watches?.[target] ?? 0) & Watch.Store) !== 0;
    const onStore = watched && observer.beforeStore?.(target, registers[rcOf(word)]);
    return onStore || onUnaligned || onFetch;
  }
  if (kind === 'jump' && calls && observer.beforeOddReturn && rcOf(word) !== LP) {
    const target = jumpTarget(pc, registers[raOf(word)], machine.program.options.kalways);
    const stackOnly = (watches & Watch.StackOnly) !== 0;
    if (calls.isReturn(pc, raOf(word), target) && calls.isOddReturn(target, stackOnly))
      return observer.beforeOddReturn(target) || onFetch;
  }
  return onFetch;
}

function trap(machine: Machine, vector: number, xp = followingPc(machine.pc)): undefined {
  if (machine.pc >= 0) machine.calls?.enterKernel();
  machine.registers[XP] = xp;
  machine.pc = SUPERVISOR_BIT | vector;
  machine.translator.coverage.noteArrival(machine.pc);
  machine.steps++;
}

function accessSegmentRegister(machine: Machine, controlIndex: number): undefined {
  const { nextWord: word, control } = machine;
  if (opcodeOf(word) === Opcode.ST) control[controlIndex] = machine.registers[rcOf(word)];
  else machine.writeRegister(rcOf(word), control[controlIndex]);
  machine.pc = followingPc(machine.pc);
  machine.steps++;
}

function executePrivileged(machine: Machine, code: number): undefined {
  const { nextWord: word, registers, terminal, random } = machine;
  const { profile } = machine.program;
  const isBrowser = profile.family === 'browser';
  switch (code) {
    case Privileged.RDCHAR:
      registers[0] = terminal.takeKey();
      if (isBrowser && registers[0] === CARRIAGE_RETURN) registers[0] = LINE_FEED;
      if (terminal.keys !== '') machine.raise(profile.vectors.keyboard);
      break;
    case Privileged.WRCHAR:
      terminal.print(registers[isBrowser ? raOf(word) : 0]);
      break;
    case Privileged.CYCLE:
      registers[0] = machine.cycles + 1;
      break;
    case Privileged.TIME:
      registers[0] = machine.clock(machine.steps);
      break;
    case Privileged.CLICK:
      registers[0] = terminal.takeClick();
      break;
    case Privileged.RANDOM:
      machine.writeRegister(destinationOf(word, profile), random.nextInt());
      break;
    case Privileged.SEED:
      random.setSeed(registers[0]);
      break;
  }
  machine.pc = followingPc(machine.pc);
  machine.steps++;
}
