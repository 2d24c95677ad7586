// The name of a submission: sXXXXXX_NAME1_sYYYYYY_NAME2.zip.
import { Refusal } from '../base/refusal';

export interface Student {
  /** `s` and six digits. */
  id: string;
  name: string;
}

const NAME_FORM = 'sXXXXXX_NAME1_sYYYYYY_NAME2.zip';
/** Letters of any alphabet, in parts that a hyphen, an apostrophe, a space or an underscore joins. */
const FAMILY_NAME = /^[\p{L}\p{M}]+(?:[-'’ _]+[\p{L}\p{M}]+)*$/u;
/** What stands in a file's name for an accent in an old code page, which is not the team's doing. */
const LOST_LETTER = '\uFFFD';
const LONGEST_NAME = 50;

/** A student as they type themselves, in the form that the ZIP's name takes. */
export function normalizeStudent({ id, name }: Student): Student {
  const digits = /^s?(\d{6})$/i.exec(id.trim())?.[1];
  if (!digits) throw new Refusal(`"${id}" is not a student number. It has six digits, as in s123456.`);
  const familyName = name.trim().normalize('NFC').toUpperCase();
  if (familyName.length > LONGEST_NAME || !FAMILY_NAME.test(familyName)) {
    throw new Refusal(
      `"${name}" won't do as a family name. Use up to ${LONGEST_NAME} letters, with hyphens, apostrophes or spaces between them.`,
    );
  }
  return { id: `s${digits}`, name: familyName.replace(/[ _]+/g, '-') };
}

export function archiveNameOf(team: Student[]): string {
  if (team.length !== 2)
    throw new Refusal(`A team is two students, not ${team.length}: the ZIP is named ${NAME_FORM}.`);
  const [first, second] = team.map(normalizeStudent);
  if (first.id === second.id) throw new Refusal(`Both students have the number ${first.id}.`);
  return `${first.id}_${first.name}_${second.id}_${second.name}.zip`;
}

/** Whoever can be made out in a ZIP's name, and how the name breaks the rules. */
export function readArchiveName(fileName: string): { students: Student[]; breaches: string[] } {
  // macOS stores an accent as a character of its own.
  const name = fileName.normalize('NFC');
  const parts = name
    .replace(/\.zip$/i, '')
    .matchAll(/(?<![\p{L}\d])s?(\d{6})(?!\d)[-_ ]*(.*?)(?=[-_ ]+s?\d{6}(?!\d)|$)/giu);
  const students = [...parts].map(([, digits, familyName]) => ({ id: `s${digits}`, name: familyName }));

  const expected = `${students.map(({ id, name: familyName }) => `${id}_${familyName.toUpperCase()}`).join('_')}.zip`;
  const isWellFormed =
    students.length === 2 &&
    students.every((student) => FAMILY_NAME.test(student.name.replaceAll(LOST_LETTER, 'X')));
  if (!isWellFormed || expected.toUpperCase() !== name.toUpperCase()) {
    return { students, breaches: [`The name is not of the form ${NAME_FORM}.`] };
  }
  return {
    students,
    breaches: name === expected ? [] : [`The name has the wrong letter case: it should be ${expected}.`],
  };
}
