import type { Diagnostic } from '../diagnostic';
import { LIMITS } from './limits';
import { movedLabel } from './mistakes/values';
import type { PassPosition, Reporter } from './reporter';
import type { Mistake, Span } from './syntax';

/** Compares the two passes, to blame the statement that made a label move and not the label. */
export class Phases {
  /** Where each assignment to `.` and each alignment led in the first pass. */
  private readonly jumps: { target: number; forwardName: string | undefined }[] = [];
  private jumpsRepeated = 0;
  private forwardUse: { name: string; site: Span } | undefined;
  private cause: { site: Span; forwardName: string | undefined; isConsequence: boolean } | undefined;
  private hasReported = false;
  private readonly firstPassErrors: Diagnostic[] = [];

  constructor(
    private readonly position: PassPosition,
    private readonly reporter: Reporter,
  ) {}

  /** The first pass has met a symbol that has no value yet. */
  noteForwardUse(name: string): void {
    this.forwardUse = { name, site: this.position.site };
  }

  /** An error that the second pass may not meet again, as values are known by then. */
  noteFirstPassError(mistake: Mistake, origin?: Span): void {
    if (
      this.firstPassErrors.length < LIMITS.diagnosticsOfOneKind &&
      this.reporter.isNew('first-pass', mistake.place, origin)
    ) {
      this.firstPassErrors.push(this.reporter.trace('error', mistake, origin));
    }
  }

  noteFirstJump(target: number): void {
    const forwardName = this.forwardUse?.site === this.position.site ? this.forwardUse.name : undefined;
    this.jumps.push({ target, forwardName });
  }

  noteFinalJump(target: number, isUnknown: boolean): void {
    const first = this.jumps[this.jumpsRepeated++];
    if (first === undefined || first.target === target) this.cause = undefined;
    else
      this.cause ??= { site: this.position.site, forwardName: first.forwardName, isConsequence: isUnknown };
  }

  /** All later labels move too, so only the first is told. */
  labelMoved(name: string, place: Span): void {
    if (this.hasReported || this.cause?.isConsequence || this.firstPassErrors.length > 0) return;
    this.hasReported = true;
    const site = this.cause?.site ?? this.position.site;
    const { place: blamed, ...mistake } = movedLabel(name, place, this.cause?.forwardName, site);
    this.reporter.add({ severity: 'error', ...mistake, ...blamed });
  }

  /** Tells the errors of the first pass that nothing in the second accounts for. */
  finish(): void {
    for (const error of this.firstPassErrors)
      if (!this.reporter.hasErrorOnLineOf(error)) this.reporter.add(error);
  }
}
