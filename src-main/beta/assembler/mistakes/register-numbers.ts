// Kernels compute with the number of a register, as in `.macro SAVE(n) ST(n, state + 4 * n)`. That is no mistake.
import { Trait, type Binding, type Macro, type Name } from '../names';
import { Operator, TermKind, type MacroCall, type Term } from '../syntax';

const SPECIAL_REGISTER = /^[bslx]p$/i;

/** The names that an expression mentions. */
function namesIn(terms: Term[], names: Name[]): Name[] {
  return terms.flatMap(({ kind, value, inner }) =>
    kind === TermKind.Symbol ? names[value] : namesIn(inner ?? [], names),
  );
}

function isScaled(terms: Term[]): boolean {
  return terms.some(
    ({ operator, inner }) =>
      operator === Operator.Multiply || operator === Operator.ShiftLeft || isScaled(inner ?? []),
  );
}

/** The parameters that a macro's body uses both as a register and as a number. */
function registerNumbers({ definition, unit: { names }, parameters }: Macro): Name[] {
  const uses = definition.body.statements.flatMap((statement) => {
    if (statement.kind !== 'call') return [];
    const standard = names[statement.name].macros[statement.args.length]?.standard;
    return statement.args.map(({ terms }, index) => ({
      mentions: namesIn(terms, names),
      isRegister: standard?.roles[index] === 'register',
      // A number in the place of Rb is the usual slip of leaving out the C.
      mayLackC: standard?.operands[index] === 'Rb',
      isScaled: isScaled(terms),
    }));
  });
  return parameters.filter((parameter) => {
    const own = uses.filter(({ mentions }) => mentions.includes(parameter));
    const asNumber = own.filter(({ isRegister }) => !isRegister);
    const hasSlot = asNumber.some((use) => use.isScaled);
    return (
      asNumber.length > 0 && own.some(({ isRegister, mayLackC }) => isRegister && (hasSlot || !mayLackC))
    );
  });
}

/** Tells an operand that mixes registers and numbers on purpose. */
export class RegisterNumbers {
  private readonly byMacro = new Map<Macro, Name[]>();

  /** `caller` is the macro in whose body the call stands, and `names` are those of the call's file. */
  isDeliberate(
    call: MacroCall,
    index: number,
    { value, traits }: Binding,
    names: Name[],
    caller: Macro | undefined,
  ): boolean {
    const { terms } = call.args[index];
    const isPlausible = traits & Trait.Register ? isScaled(terms) : value === (value & 31);
    if (!isPlausible) return false;
    const mentions = namesIn(terms, names);
    // Nobody indexes an array by XP or SP, so `state + 4 * XP` is that register's slot.
    if (traits & Trait.Address && mentions.some(({ text }) => SPECIAL_REGISTER.test(text))) return true;
    if (!caller) return false;
    const numbers = this.byMacro.get(caller) ?? registerNumbers(caller);
    this.byMacro.set(caller, numbers);
    return mentions.some((name) => numbers.includes(name));
  }
}
