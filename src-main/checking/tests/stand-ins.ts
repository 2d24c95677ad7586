import { withoutComments } from '../../beta/dialect';
import type { Dialect } from '../../beta/dialect';

const NAME = /[\w$.@]+/g;
const DEFINITION = /\.macro\s+([\w$.@]+)|(?<![\w$.@])([\w$@][\w$.@]*)\s*[:=]/g;

/**
 * Files of the reference, made fit to be assembled with some of a student's: a name that both sides define, as each
 * may a label `loop`, is changed in the reference's.
 */
export function apartFrom(
  studentTexts: string[],
  standIns: Record<string, string>,
  dialect: Dialect,
): Record<string, string> {
  const definedIn = (texts: string[]): Set<string> =>
    new Set(
      texts.flatMap((text) =>
        [...withoutComments(text, dialect).matchAll(DEFINITION)].map(([, macro, name]) => macro ?? name),
      ),
    );
  const [students, references] = [definedIn(studentTexts), definedIn(Object.values(standIns))];
  const rename = (name: string): string =>
    students.has(name) && references.has(name) ? `${name}__reference` : name;
  return Object.fromEntries(
    Object.entries(standIns).map(([file, text]) => [file, text.replace(NAME, rename)]),
  );
}
