import { clipped } from '../../base/clipped';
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

const LONGEST_QUOTE = 40;

export interface DrawingFinding extends Diagnostic {
  /** From 1 to 9. A loop away from the solution breaks none. */
  property?: number;
  tile?: Position['tile'];
}

export interface Position {
  line: number;
  column: number;
  /** Where that is in the maze, counted from 0. */
  tile?: { x: number; y: number };
}

/** Collects the findings of one maze, and only counts them past the first few of a kind. */
export class Findings {
  private readonly kept: DrawingFinding[] = [];
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly file: string,
    private readonly mostOfAKind: number = 5,
  ) {}

  add(code: FindingCode, position: Position, message: string, remedy?: string): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > this.mostOfAKind) return;
    const property = PROPERTIES[code];
    this.kept.push({
      severity: WARNINGS.includes(code) ? 'warning' : 'error',
      code,
      property,
      message: property ? `Property ${property}: ${message}` : message,
      remedy,
      file: this.file,
      ...position,
    });
  }

  addGarbled(position: Position, text: string): void {
    const shown = JSON.stringify(clipped(text, LONGEST_QUOTE));
    const remedy = 'Does the program print something else while it draws the maze?';
    this.add('unknown-tile', position, `this row is garbled: ${shown} is not a row of tiles.`, remedy);
  }

  list(): DrawingFinding[] {
    return this.kept.map((finding) => {
      const more = (this.counts.get(finding.code) ?? 0) - this.mostOfAKind;
      const isLast = finding === this.kept.findLast(({ code }) => code === finding.code);
      return more > 0 && isLast
        ? { ...finding, notes: [{ message: `and ${more} more like this` }] }
        : finding;
    });
  }
}
