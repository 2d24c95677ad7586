import * as definitions from './mistakes/definitions';
import { Trait, type Binding, type Name } from './names';
import type { Phases } from './phases';
import type { PassPosition, Reporter } from './reporter';
import type { Scopes } from './scopes';
import { isRegisterName } from './standard-macros';
import type { Mistake, Span } from './syntax';

/**
 * The rules for defining labels and constants. In Java's dialect all are global, and a label is defined once.
 * In the browser's, they end with their macro call or segment, and any of them may be defined again.
 */
export class Symbols {
  /** Each label's binding in the final pass, in order. */
  readonly labels = new Set<Binding>();

  constructor(
    private readonly position: PassPosition,
    private readonly scopes: Scopes,
    private readonly phases: Phases,
    private readonly reporter: Reporter,
  ) {}

  defineLabel(name: Name, value: number, place: Span): void {
    const { pass, isFinal } = this.position;
    const earlier = this.earlier(name);
    const isRepeated = earlier?.pass === pass;
    if (isRepeated && !this.mayRedefine(definitions.labelDefinedTwice(name.text, earlier, place))) return;
    const binding: Binding = { value, traits: Trait.Address, place, origin: undefined, kind: 'label', pass };
    if (isFinal && !this.isLocal) {
      const isComparable = !this.isBrowser || (!isRepeated && earlier?.place === place);
      if (isComparable && earlier?.value !== value) this.phases.labelMoved(name.text, place);
      this.labels.add(binding);
    }
    this.scopes.bind(name, binding, this.isLocal);
  }

  assign(name: Name, value: number, traits: number, place: Span): void {
    const { pass, isFinal } = this.position;
    const earlier = this.earlier(name);
    const isLabel = earlier?.kind === 'label' && (!this.isBrowser || earlier.pass === pass);
    if (isLabel && !this.mayRedefine(definitions.assignmentToLabel(name.text, earlier, place))) return;
    if (name.binding?.kind === 'parameter') {
      name.binding = { ...name.binding, value, traits };
      return;
    }
    if (isRegisterName(name.text)) {
      traits = (traits & Trait.Unknown) | Trait.Register;
      const isChange = earlier?.pass === pass && earlier.value !== value && this.reporter.isUsers(place);
      if (isChange && isFinal) this.reporter.warn(definitions.assignmentToRegister(name.text, place));
    }
    this.scopes.bind(name, { value, traits, place, origin: undefined, kind: 'assigned', pass }, this.isLocal);
  }

  private get isBrowser(): boolean {
    return this.position.dialect.name === 'browser';
  }

  private get isLocal(): boolean {
    return this.isBrowser && this.position.calls.length > 0;
  }

  /** The binding that a definition here would replace. One that it only hides does not count. */
  private earlier(name: Name): Binding | undefined {
    return this.isLocal ? undefined : this.scopes.ownBinding(name);
  }

  private mayRedefine(mistake: Mistake): boolean {
    if (!this.position.isFinal) return this.isBrowser;
    if (this.isBrowser) this.reporter.warn(definitions.redefinitionAllowed(mistake));
    else this.reporter.error(mistake);
    return this.isBrowser;
  }
}
