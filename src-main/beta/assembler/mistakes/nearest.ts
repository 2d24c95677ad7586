import { distance } from 'fastest-levenshtein';

const LONGEST_COMPARED = 64;

/** The candidate that `name` is most likely a slip for, if any is close. Letter case counts for least. */
export function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const lowerCase = name.toLowerCase();
  const letters = sorted(lowerCase);
  const allowed = Math.min(3, Math.floor(name.length / 3));
  let nearest: string | undefined;
  let least = Infinity;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > allowed) continue;
    const other = candidate.toLowerCase();
    let slips = distance(lowerCase, other);
    // Two letters that changed places are one slip.
    if (slips === 2 && sorted(other) === letters) slips = 1;
    if (slips > allowed) continue;
    const score = slips * LONGEST_COMPARED + distance(name, candidate);
    if (score < least) [nearest, least] = [candidate, score];
  }
  return nearest;
}

function sorted(text: string): string {
  return [...text].sort().join('');
}
