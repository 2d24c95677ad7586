// Finds a line again by what it says, in a text that has changed in an unknown way.

/** The line above, the line itself and the line below, without the blanks around each. */
export type LineAnchor = [string, string, string];

const LONGEST_QUOTE = 200;
/** What each of the three counts for. The line itself is enough, and so are both of its neighbours. */
const WEIGHTS = [2, 3, 2];
const ENOUGH = 3;

/** Lines count from 1. */
export function anchorAt(lines: string[], line: number): LineAnchor {
  const quote = (number: number): string => (lines[number - 1] ?? '').trim().slice(0, LONGEST_QUOTE);
  return [quote(line - 1), quote(line), quote(line + 1)];
}

/** The candidate that fits the anchor best, and of equals the nearest to where the line was. */
export function findLine(
  lines: string[],
  { line: formerLine, anchor }: { line: number; anchor: LineAnchor },
  candidates: number[] = lines.map((_, index) => index + 1),
): number | undefined {
  const fitAt = (line: number): number =>
    anchorAt(lines, line).reduce(
      (sum, text, index) => sum + (text === anchor[index] ? WEIGHTS[index] : 0),
      0,
    );
  return candidates
    .map((line) => ({ line, fit: fitAt(line), distance: Math.abs(line - formerLine) }))
    .filter(({ fit }) => fit >= ENOUGH)
    .sort((a, b) => b.fit - a.fit || a.distance - b.distance)[0]?.line;
}
