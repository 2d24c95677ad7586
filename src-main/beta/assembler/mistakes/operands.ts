import { hex, registerName, WORD_BYTES } from '../../architecture';
import { Trait, type Binding } from '../names';
import type { Reporter } from '../reporter';
import { standardMacro, type StandardMacro } from '../standard-macros';
import { within, type Call, type Mistake } from '../syntax';

/** A call of a standard macro, from the user's own text. */
interface Use {
  macro: StandardMacro;
  call: Call;
  args: Binding[];
}

type Advice = Pick<Mistake, 'message' | 'remedy' | 'fix'>;

const fits16Bits = (value: number): boolean => (value << 16) >> 16 === value;
const registerOf = ({ value }: Binding): number => value & 31;

/** Warns of operands that BSim cuts down or misreads in silence. */
export class OperandChecks {
  private previous: Use | undefined;
  private beforePrevious: Use | undefined;

  constructor(private readonly reporter: Reporter) {}

  /** `dot` is the address at which the call starts. */
  check(macro: StandardMacro, call: Call, args: Binding[], dot: number): void {
    const use = { macro, call, args };
    if (args.some(({ traits }) => traits & Trait.Unknown)) return void (this.previous = undefined);
    const faults = args.map((_, index) => faultOf(use, index, dot));
    const [first, second] = [faults.indexOf('number-as-register'), faults.indexOf('register-as-number')];
    if (first >= 0 && second >= 0) this.checkOrder(use, Math.min(first, second), Math.max(first, second));
    else faults.forEach((fault, index) => fault && this.warnOf(fault, use, index));
    if (macro.name === 'SUB') this.checkRemainder(use);
    this.beforePrevious = this.previous;
    this.previous = use;
  }

  private warnOf(code: Fault, use: Use, index: number): void {
    const { place, origin } = use.args[index];
    if (!this.reporter.isNew(code, place, origin)) return;
    this.reporter.add(
      this.reporter.trace('warning', { code, place, ...this.advise(code, use, index) }, origin),
    );
  }

  /** A number and a register that each stand in the other's place are one mistake. */
  private checkOrder({ macro, args }: Use, leftIndex: number, rightIndex: number): void {
    const [left, right] = [args[leftIndex], args[rightIndex]];
    const place = { ...left.place, endColumn: right.place.endColumn };
    const [first, whole, second] = [left.place, place, right.place].map((part) => this.reporter.textAt(part));
    const between = whole.slice(first.length, whole.length - second.length);
    const isBranch = macro.roles[1] === 'label' && args.length === 3;
    const hint = isBranch ? ' A branch tests one register: to compare two, use CMPEQ first.' : '';
    const swap = { title: 'Swap them', place, text: second + between + first };
    const mistake = {
      code: 'operand-order',
      message: `${first} and ${second} seem to have changed places: the number is read as a register, and the register as a number.`,
      remedy: `The order is ${macro.name}(${macro.operands.join(', ')}).${hint}`,
      place: left.place,
      fix: between.includes(',') && !isBranch && left.origin === left.place ? swap : undefined,
    };
    this.reporter.warn(mistake, left.origin);
  }

  /** Knows a remainder by its three instructions, whatever the macro is called and however it is reached. */
  private checkRemainder({ args: [minuend, subtrahend] }: Use): void {
    const [divide, multiply] = [this.beforePrevious, this.previous];
    if (!divide || !multiply || !/^DIV,MUL$|^DIVC,MULC$/.test(`${divide.macro.name},${multiply.macro.name}`))
      return;
    const [dividend, divisor, quotient] = divide.args;
    const [left, right, product] = multiply.args;
    const same = (a: Binding, b: Binding): boolean => a.value === b.value;
    const multipliesBack =
      (same(left, quotient) && same(right, divisor)) || (same(right, quotient) && same(left, divisor));
    if (!multipliesBack || !same(product, quotient) || !same(subtrahend, product) || !same(minuend, dividend))
      return;
    const losesDivisor =
      divide.macro.name === 'DIV' && same(quotient, divisor) && (divisor.traits & Trait.Register) !== 0;
    if (!same(quotient, dividend) && !losesDivisor) return;
    const register = registerName(registerOf(quotient));
    const mistake = {
      code: 'aliased-registers',
      message: `This remainder comes out wrong: the quotient overwrites ${register} while the ${losesDivisor ? 'divisor' : 'dividend'} in it is still needed.`,
      remedy: 'In MOD(Ra, Rb, Rc), Rc must differ from both Ra and Rb. Use a third register for the result.',
      place: quotient.place,
    };
    this.reporter.warn(mistake, quotient.origin);
  }

  private advise(code: Fault, use: Use, index: number): Advice {
    const argument = use.args[index];
    const written = this.reporter.textAt(argument.origin ?? argument.place).slice(0, 60);
    switch (code) {
      case 'number-as-register':
        return this.numberAsRegister(use, index, written);
      case 'register-as-number':
        return this.registerAsNumber(use, index, written);
      case 'constant-range':
        return constantRange(use, index, written);
      case 'branch-range':
        return {
          message: `${written} is too far away: an instruction reaches 32,767 words.`,
          remedy: 'Load the address from a LONG nearby, and use JMP or LD.',
        };
      case 'unaligned-label':
        return {
          message: `${written} is at address ${argument.value}, inside a word, so this reaches the word at ${argument.value & ~3}.`,
          remedy:
            'Put .align before the label. An instruction aligns itself, but not the label in front of it.',
        };
    }
  }

  private numberAsRegister(use: Use, index: number, written: string): Advice {
    const { macro, args } = use;
    const { value, traits } = args[index];
    const shown = /^[\d-]/.test(written) ? written : `${written} (${value})`;
    const reading = `${shown} is read as R${registerOf(args[index])} here`;
    const twin =
      index === 0 ? { MOVE: 'CMOVE', JMP: 'BR' }[macro.name] : index === 1 ? `${macro.name}C` : undefined;
    if (twin && standardMacro(twin, args.length))
      return this.useTwin(use, index, reading, twin, 'a register');
    const remedy =
      traits & Trait.Address || /^(LD|ST|B..?)$/.test(macro.name)
        ? `The order is ${macro.name}(${macro.operands.join(', ')}).`
        : `${macro.name} takes a register here. Put the number in one first, with CMOVE.`;
    return { message: `${reading}.`, remedy };
  }

  private registerAsNumber(use: Use, index: number, written: string): Advice {
    const { macro, args } = use;
    const what = macro.roles[index] === 'label' ? 'address' : 'number';
    const reading = `${written} is read as the ${what} ${args[index].value} here`;
    const twin = { CMOVE: 'MOVE', BR: 'JMP' }[macro.name] ?? /^(.*)C$/.exec(macro.name)?.[1];
    if (twin && standardMacro(twin, args.length))
      return this.useTwin(use, index, reading, twin, 'a constant');
    const order = `The order is ${macro.name}(${macro.operands.join(', ')}).`;
    if (macro.name !== 'LD' && macro.name !== 'ST') return { message: `${reading}.`, remedy: order };
    if (args.length === 3) {
      return {
        message: `${reading}.`,
        remedy: `${order} The offset is fixed: add two registers with ADD first.`,
      };
    }
    const { place } = args[index];
    const inCall = this.reporter.textAt(place);
    const text = macro.name === 'LD' ? `${inCall}, 0` : `0, ${inCall}`;
    return {
      message: `${reading}.`,
      remedy: 'For the address that a register holds, write LD(Ra, 0, Rc) or ST(Rc, 0, Ra).',
      fix: { title: 'Add an offset of 0', place, text },
    };
  }

  /** Inside the user's macro the twin is no plain fix, as other calls may pass the right kind of operand. */
  private useTwin(
    { macro, call, args }: Use,
    index: number,
    reading: string,
    twin: string,
    takes: string,
  ): Advice {
    const { place, origin } = args[index];
    if (origin && origin !== place) {
      return {
        message: `${reading}.`,
        remedy: `The macro passes it to ${macro.name}, which takes ${takes} there.`,
      };
    }
    return {
      message: `${reading}; did you mean ${twin}?`,
      remedy: `${macro.name} takes ${takes} there, and ${twin} takes what you wrote.`,
      fix: { title: `Write ${twin}`, place: within(call.place, 0, macro.name.length), text: twin },
    };
  }
}

type Fault =
  'number-as-register' | 'register-as-number' | 'constant-range' | 'branch-range' | 'unaligned-label';

function faultOf({ macro, args }: Use, index: number, dot: number): Fault | undefined {
  const { value, traits } = args[index];
  const role = macro.roles[index];
  if (role === 'any') return undefined;
  if (role === 'register') return traits & Trait.Register ? undefined : 'number-as-register';
  if (traits & Trait.Register) return 'register-as-number';
  if (role !== 'label') return fits16Bits(constantOf(role, value)) ? undefined : 'constant-range';
  if (value % WORD_BYTES !== 0) return 'unaligned-label';
  // The supervisor bit of a target drops out of the distance.
  return fits16Bits((((value - dot) << 1) >> 3) - 1) ? undefined : 'branch-range';
}

function constantOf(role: string, value: number): number {
  return role === 'count' ? value * WORD_BYTES : value;
}

function constantRange({ macro, args }: Use, index: number, written: string): Advice {
  const role = macro.roles[index];
  const { value, traits } = args[index];
  const kept = (constantOf(role, value) << 16) >> 16;
  if (role === 'count') {
    const message = `${written} words become ${kept} bytes, as a constant has only 16 bits.`;
    return { message, remedy: 'Move SP by at most 8,191 words at a time.' };
  }
  const shown = /^-?\w+$/.test(written) && /^[\d-]/.test(written) ? written : `${written} (${hex(value)})`;
  const remedy =
    traits & Trait.Address
      ? 'An address above 32,767 is out of reach of a constant. Use LDR, or keep the address in a LONG and load that.'
      : `A constant has 16 bits, and its sign is extended. Write "big: LONG(${written})" outside the code, and LDR(big, Rc).`;
  return { message: `${shown} becomes ${kept}; load it from a LONG.`, remedy };
}
