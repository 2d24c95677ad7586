import { Trait, type Name } from './names';
import { Operator, TermKind, type Span, type Term } from './syntax';

export interface EvaluationHost {
  /** The value of `.`. */
  readonly dot: number;
  undefinedSymbol(name: Name, place: Span): void;
  divisionByZero(place: Span, divisorIsUnknown: boolean): void;
}

/** Computes expressions on wrapping 32-bit integers, and keeps what it learnt about the latest. */
export class Evaluator {
  traits = 0;
  origin: Span | undefined;

  /** `isUnsigned` is how the browser's dialect divides and shifts right. */
  constructor(
    private readonly host: EvaluationHost,
    private readonly isUnsigned: boolean,
  ) {}

  get isUnknown(): boolean {
    return (this.traits & Trait.Unknown) !== 0;
  }

  evaluate(terms: Term[], names: Name[]): number {
    this.traits = 0;
    this.origin = undefined;
    return this.combine(terms, names);
  }

  private combine(terms: Term[], names: Name[]): number {
    let result = this.valueOf(terms[0], names);
    if (terms.length > 1) this.traits |= Trait.Computed;
    for (let index = 1; index < terms.length; index++) {
      const term = terms[index];
      const value = this.valueOf(term, names);
      switch (term.operator) {
        case Operator.Add:
          result = (result + value) | 0;
          break;
        case Operator.Subtract:
          result = (result - value) | 0;
          break;
        case Operator.Multiply:
          result = Math.imul(result, value);
          break;
        case Operator.ShiftLeft:
          result <<= value;
          break;
        case Operator.ShiftRight:
          result = this.isUnsigned ? (result >>> value) | 0 : result >> value;
          break;
        case Operator.And:
          result &= value;
          break;
        case Operator.Or:
          result |= value;
          break;
        default:
          result = this.divide(result, value, term);
      }
    }
    return result;
  }

  private divide(dividend: number, divisor: number, term: Term): number {
    if (divisor === 0) {
      this.host.divisionByZero(term.place, this.isUnknown);
      this.traits |= Trait.Unknown;
      return 0;
    }
    if (this.isUnsigned) [dividend, divisor] = [dividend >>> 0, divisor >>> 0];
    if (term.operator === Operator.Divide) return (dividend / divisor) | 0;
    const remainder = dividend % divisor;
    return remainder < 0 ? (remainder + divisor) | 0 : remainder | 0;
  }

  private valueOf(term: Term, names: Name[]): number {
    switch (term.kind) {
      case TermKind.Symbol: {
        const { binding } = names[term.value];
        if (binding === undefined) {
          this.host.undefinedSymbol(names[term.value], term.place);
          this.traits |= Trait.Unknown;
          return 0;
        }
        this.traits |= binding.traits;
        this.origin ??= binding.origin;
        return binding.value;
      }
      case TermKind.Number:
        return term.value;
      case TermKind.Dot:
        this.traits |= Trait.Address;
        return this.host.dot;
      case TermKind.Group:
        return this.combine(term.inner as Term[], names);
      case TermKind.Negate:
        this.traits |= Trait.Computed;
        return -this.combine(term.inner as Term[], names) | 0;
      case TermKind.Invert:
        this.traits |= Trait.Computed;
        return ~this.combine(term.inner as Term[], names);
    }
  }
}
