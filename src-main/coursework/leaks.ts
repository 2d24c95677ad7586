// Finds the reference solution in what is about to be handed out: copied, pasted into a comment, or left in a skeleton.
import type { Assignment, AssignmentFolder } from '../assignment/assignment';
import { unlessRefused } from '../base/refusal';
import { withoutComments } from '../beta/dialect';
import type { Dialect } from '../beta/dialect';
import { decodeText } from '../workspace/text-files';

export interface Leak {
  file: string;
  /** The reference's file, named without `private/`. */
  of: string;
  /** How much of that file's own code is found, from 0 to 1. */
  share: number;
}

/** Shorter runs of instructions, such as a procedure's entry, are found in any program. */
const RUN_LENGTH = 4;
const LEAST_SHARE = 0.3;

/** A file's own code is what its skeleton does not have. The largest leak comes first. */
export function findLeaks(
  { reference = {}, skeletons }: Assignment,
  handedOut: AssignmentFolder,
  dialect: Dialect,
): Leak[] {
  const texts = [...handedOut].map(([file, bytes]) => ({
    file,
    runs: runsIn(unlessRefused(() => decodeText(bytes).text) ?? ''),
  }));
  return Object.entries(reference)
    .flatMap(([of, text]): Leak[] => {
      const all = [...runsIn(withoutComments(text, dialect))];
      const skeleton = runsIn(withoutComments(skeletons[of] ?? '', dialect));
      const own = all.filter((run) => !skeleton.has(run));
      if (own.length === 0) return all.length > 0 ? [{ file: of, of, share: 1 }] : [];
      return texts.map(({ file, runs }) => ({
        file,
        of,
        share: own.filter((run) => runs.has(run)).length / own.length,
      }));
    })
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share);
}

/** Each run of consecutive instructions, whatever stands between them and however they are spaced. */
function runsIn(text: string): Set<string> {
  const instructions = (text.match(/\b[A-Z][A-Z_]{1,30}\([^()\n]{0,200}\)/g) ?? []).map((call) =>
    call.replace(/\s/g, '').toUpperCase(),
  );
  return new Set(
    instructions
      .slice(RUN_LENGTH - 1)
      .map((_, index) => instructions.slice(index, index + RUN_LENGTH).join()),
  );
}
