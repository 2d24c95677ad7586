import type { Diagnostic } from '../../beta/diagnostic';

/** The property of the assignment that each finding breaks. */
const PROPERTIES = {
  'no-maze': 1,
  size: 1,
  'unknown-tile': 2,
  'broken-pipe': 2,
  'not-random': 3,
  'missing-opening': 4,
  'extra-opening': 4,
  'no-path': 5,
  'several-paths': 5,
  unreachable: 6,
  'open-area': 7,
  'solid-area': 8,
  'no-dead-ends': 9,
  loop: undefined,
};

export type FindingCode = keyof typeof PROPERTIES;

const WARNINGS: FindingCode[] = ['loop', 'no-dead-ends'];
const MOST_OF_A_KIND = 5;

export interface MazeFinding extends Diagnostic {
  /** From 1 to 9. A loop away from the solution breaks none. */
  property?: number;
}

export interface Position {
  line: number;
  column: number;
}

/** Collects the findings of one maze, and only counts them past the first few of a kind. */
export class Findings {
  private readonly kept: MazeFinding[] = [];
  private readonly counts = new Map<string, number>();

  constructor(private readonly file: string) {}

  add(code: FindingCode, { line, column }: Position, message: string, remedy?: string): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > MOST_OF_A_KIND) return;
    const property = PROPERTIES[code];
    this.kept.push({
      severity: WARNINGS.includes(code) ? 'warning' : 'error',
      code,
      property,
      message: property ? `Property ${property}: ${message}` : message,
      remedy,
      file: this.file,
      line,
      column,
    });
  }

  list(): MazeFinding[] {
    return this.kept.map((finding) => {
      const more = (this.counts.get(finding.code) ?? 0) - MOST_OF_A_KIND;
      const isLast = finding === this.kept.findLast(({ code }) => code === finding.code);
      return more > 0 && isLast
        ? { ...finding, notes: [{ message: `and ${more} more like this` }] }
        : finding;
    });
  }
}
