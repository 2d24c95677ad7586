import { hex, registerName, WORD_BYTES } from '../../architecture';
import { Trait, type Binding, type Macro, type Names, type Unit } from '../names';
import type { Reporter } from '../reporter';
import { standardMacro, type OperandRole, type StandardMacro } from '../standard-macros';
import { Operator, TermKind, within, type MacroCall, type Mistake, type Term } from '../syntax';
import { RegisterNumbers } from './register-numbers';

/** A call of a standard macro, from the user's own text. */
interface Use {
  macro: StandardMacro;
  call: MacroCall;
  args: Binding[];
  faults: (OperandFault | undefined)[];
}

type Advice = Pick<Mistake, 'message' | 'remedy' | 'fix'>;

const fits16Bits = (value: number): boolean => (value << 16) >> 16 === value;
const registerOf = ({ value }: Binding): number => value & 31;
const isPlainRegister = ({ traits }: Binding): boolean => traits === Trait.Register;
/** An argument that a macro passes on. Other calls of that macro may pass the right kind, so its text gets no fix. */
const isPassedOn = ({ origin, place }: Binding): boolean => origin !== undefined && origin !== place;
const COMMUTATIVE = /^(ADD|MUL|AND|OR|XOR|XNOR|CMPEQ)C$/;

/** Whether a value is of the kind that an operand takes. */
export function suitsRole(role: OperandRole | undefined, { traits }: Pick<Binding, 'traits'>): boolean {
  if (role === 'label') return (traits & Trait.Address) !== 0;
  return role === 'any' || (role === 'register') === ((traits & Trait.Register) !== 0);
}

/** Warns of operands that BSim cuts down or misreads in silence. */
export class OperandChecks {
  private previous: Use | undefined;
  private beforePrevious: Use | undefined;
  private readonly registerNumbers = new RegisterNumbers();

  constructor(
    private readonly names: Names,
    private readonly reporter: Reporter,
  ) {}

  /** `dot` is the address at which the call starts, and `caller` is the macro in whose body it stands. */
  check(
    macro: StandardMacro,
    call: MacroCall,
    args: Binding[],
    dot: number,
    unit: Unit,
    caller: Macro | undefined,
  ): void {
    if (args.some(({ traits }) => traits & Trait.Unknown)) return void (this.previous = undefined);
    const faults = args.map((argument, index) => {
      const fault = faultOf(macro.roles[index], argument, dot);
      const isMixed = fault === 'number-as-register' || fault === 'register-as-number';
      return isMixed && this.registerNumbers.isDeliberate(call, index, argument, unit.names, caller)
        ? undefined
        : fault;
    });
    const use = { macro, call, args, faults };
    const [first, second] = [faults.indexOf('number-as-register'), faults.indexOf('register-as-number')];
    if (first >= 0 && second >= 0) this.checkOrder(use, Math.min(first, second), Math.max(first, second));
    else faults.forEach((fault, index) => fault && this.warnOf(fault, use, index));
    if (macro.name === 'SUB') this.checkRemainder(use);
    this.beforePrevious = this.previous;
    this.previous = use;
  }

  private warnOf(code: OperandFault, use: Use, index: number): void {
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
      fix: between.includes(',') && swapKeepsMeaning(macro, args, leftIndex, rightIndex) ? swap : undefined,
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

  private advise(code: OperandFault, use: Use, index: number): Advice {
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
    if (twin && standardMacro(twin, args.length)) {
      // A label may stand for its address or for its word, and a small named number for a register.
      const mayNameRegister =
        /^[A-Za-z_$.]/.test(written) && value === registerOf(args[index]) && !(traits & Trait.Computed);
      const isSure =
        twin === 'BR'
          ? (traits & Trait.Address) !== 0
          : fits16Bits(value) && !(traits & Trait.Address) && !mayNameRegister;
      return this.useTwin(use, index, reading, { name: twin, takes: 'a register', isSure });
    }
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
      return this.useTwin(use, index, reading, {
        name: twin,
        takes: 'a constant',
        isSure: isPlainRegister(args[index]),
      });
    const order = `The order is ${macro.name}(${macro.operands.join(', ')}).`;
    if (macro.name !== 'LD' && macro.name !== 'ST') return { message: `${reading}.`, remedy: order };
    if (args.length === 3) {
      return {
        message: `${reading}.`,
        remedy: `${order} The offset is fixed: add two registers with ADD first.`,
      };
    }
    const { place } = args[index];
    const [base, offset] = this.baseAndOffset(use, index) ?? [];
    const text = macro.name === 'LD' ? `${base}, ${offset}` : `${offset}, ${base}`;
    return {
      message: `${reading}.`,
      remedy:
        'For an address in a register, write LD(Ra, offset, Rc) or ST(Rc, offset, Ra), with both commas.',
      fix: base ? { title: `Write ${text}`, place, text } : undefined,
    };
  }

  /** Takes apart an address such as `R1`, `BP - 28`, `BP - 4 * n` or `table + R1`. */
  private baseAndOffset({ call, args, faults }: Use, index: number): [string, string] | undefined {
    if (isPassedOn(args[index]) || faults.filter(Boolean).length > 1) return undefined;
    const { terms, place } = call.args[index];
    const texts = terms.map((term) => this.reporter.textAt(term.place));
    if (isPlainRegister(args[index])) return [texts[0], '0'];
    const isRegister = texts.map((text) => this.names.get(text).binding?.traits === Trait.Register);
    const hasGroup = terms.some(({ inner }) => inner?.some(({ kind }) => kind !== TermKind.Number));
    if (terms.length < 2 || terms.length > 3 || hasGroup || isRegister.filter(Boolean).length !== 1)
      return undefined;
    const [, second, third] = terms;
    if (isRegister[1] && !third && second.operator === Operator.Add) return [texts[1], texts[0]];
    const isSum = ({ operator }: Term): boolean =>
      operator === Operator.Add || operator === Operator.Subtract;
    if (!isRegister[0] || !isSum(second) || (third && !isSum(third) && third.operator !== Operator.Multiply))
      return undefined;
    const offset = this.reporter.textAt({ ...place, column: second.place.column });
    if (second.operator === Operator.Add) return [texts[0], offset];
    return [texts[0], second.kind === TermKind.Number ? `-${offset}` : `0 - ${offset}`];
  }

  /** `twin` is the instruction that takes the other kind of operand. */
  private useTwin(
    { macro, call, args, faults }: Use,
    index: number,
    reading: string,
    twin: { name: string; takes: string; isSure: boolean },
  ): Advice {
    if (isPassedOn(args[index])) {
      return {
        message: `${reading}.`,
        remedy: `The macro passes it to ${macro.name}, which takes ${twin.takes} there.`,
      };
    }
    const fix = {
      title: `Write ${twin.name}`,
      place: within(call.place, 0, macro.name.length),
      text: twin.name,
    };
    return {
      message: `${reading}; did you mean ${twin.name}?`,
      remedy: `${macro.name} takes ${twin.takes} there, and ${twin.name} takes what you wrote.`,
      fix: twin.isSure && faults.filter(Boolean).length === 1 ? fix : undefined,
    };
  }
}

/** Not so for `SUBC(4, R1, R2)`, nor for `ADDC(R1, R2, 4)`, where R1 may be meant to get the result. */
function swapKeepsMeaning({ name }: StandardMacro, args: Binding[], left: number, right: number): boolean {
  const swapped = [args[left], args[right]];
  if (swapped.some(isPassedOn) || !swapped.some(isPlainRegister)) return false;
  if (args.length === 2) return true;
  if (right !== left + 1) return false;
  if (left === 0) return name === 'LD' || COMMUTATIVE.test(name);
  return name === 'ST' || (name.endsWith('C') && args[0].value === args[1].value);
}

type OperandFault =
  'number-as-register' | 'register-as-number' | 'constant-range' | 'branch-range' | 'unaligned-label';

function faultOf(role: OperandRole, { value, traits }: Binding, dot: number): OperandFault | undefined {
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
