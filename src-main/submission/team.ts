// The name of a team's ZIP, such as s123456_DUPONT_s654321_MARTIN.zip.
import { counted } from '../base/counted';
import { Refusal } from '../base/refusal';
import type { Breach, HandInRules } from './rules';

export interface Student {
  id: string;
  /** Empty if it is not known. */
  name: string;
}

export interface ArchiveName {
  /** Those who can be made out for certain. */
  students: Student[];
  breaches: Breach[];
  /** Why a person should look at `students`. */
  doubt?: string;
}

type NameRules = Pick<HandInRules, 'team' | 'archive' | 'studentId'>;

/** One student's part of the name, for an assignment that sets none. */
const USUAL_PART = '{id}_{NAME}';
/** Letters of any alphabet, in parts that a hyphen, an apostrophe, a space or an underscore joins. */
const FAMILY_NAME = /^[\p{L}\p{M}]+(?:[-'’ _]+[\p{L}\p{M}]+)*$/u;
const ANY_ID = '[a-z\\d][a-z\\d.-]{0,39}';
/** What stands in a file's name for an accent in an old code page, which is not the team's doing. */
const LOST_LETTER = '\uFFFD';
/** What a browser or a file manager adds to the name of a second copy. */
export const COPY_SUFFIX = /\s*\(\d+\)$/;
const LONGEST_NAME = 50;

/** Matches a student number in any letter case, and without its leading letters. */
function idPattern(form: string): string {
  const [, letters, rest] = /^([a-z]*(?=#))?(.*)$/i.exec(form) ?? [];
  return `(?:${letters ?? ''})?${rest.replaceAll('#', '\\d')}`;
}

/** A student number as the assignment writes it. Undefined if it is none. */
export function studentIdOf(text: string, { studentId }: NameRules): string | undefined {
  if (!new RegExp(`^${studentId ? idPattern(studentId) : ANY_ID}$`, 'i').test(text)) return undefined;
  const digits = [...text.replace(/\D/g, '')];
  return studentId?.replaceAll('#', () => digits.shift() ?? '') ?? text;
}

/** A student as they type themselves, in the form that the ZIP's name takes. */
function normalizeStudent(student: Student, rules: NameRules): Student {
  const id = studentIdOf(student.id.trim(), rules);
  if (!id) {
    let digits = 0;
    const example = rules.studentId?.replaceAll('#', () => String(++digits % 10));
    const form = example ? `It has ${counted(digits, 'digit')}, as in ${example}` : 'Use letters and digits';
    throw new Refusal(`"${student.id}" is not a student number. ${form}.`);
  }
  const name = student.name.trim().normalize('NFC');
  const needsName = /\{name\}/i.test(rules.archive ?? USUAL_PART);
  if (needsName && (name.length > LONGEST_NAME || !FAMILY_NAME.test(name))) {
    throw new Refusal(
      `"${student.name}" won't do as a family name. Use up to ${LONGEST_NAME} letters, with hyphens, apostrophes or spaces between them.`,
    );
  }
  return { id, name: name.replace(/[ _]+/g, '-') };
}

function nameOf(students: Student[], { archive = USUAL_PART }: NameRules): string {
  const partOf = ({ id, name }: Student): string =>
    archive.replace(/\{(\w+)\}/g, (_, field) =>
      field === 'id' ? id : field === 'NAME' ? name.toUpperCase() : name,
    );
  return `${students.map(partOf).join('_')}.zip`;
}

/** As in `sXXXXXX_NAME1_sYYYYYY_NAME2.zip`. */
export function archiveFormOf(rules: NameRules): string {
  const students = Array.from({ length: rules.team[1] }, (_, index): Student => {
    const number = rules.team[1] > 1 ? index + 1 : '';
    return { id: rules.studentId?.replaceAll('#', 'XYZ'[index % 3]) ?? `ID${number}`, name: `Name${number}` };
  });
  return nameOf(students, rules);
}

export function describeTeamSize({ team: [fewest, most] }: NameRules): string {
  return `${fewest < most ? `${fewest} to ` : ''}${counted(most, 'student')}`;
}

export const fitsTeam = (count: number, { team }: NameRules): boolean => count >= team[0] && count <= team[1];

export function archiveNameOf(team: Student[], rules: NameRules): string {
  if (!fitsTeam(team.length, rules)) {
    throw new Refusal(
      `A team is ${describeTeamSize(rules)}, not ${team.length}: the ZIP is named ${archiveFormOf(rules)}.`,
    );
  }
  const students = team.map((student) => normalizeStudent(student, rules));
  const twice = students.find(({ id }, index) => students.findIndex((other) => other.id === id) < index);
  if (twice) throw new Refusal(`Two students have the number ${twice.id}.`);
  return nameOf(students, rules);
}

/** Whoever can be made out in a ZIP's name, and how the name breaks the rules. */
export function readArchiveName(fileName: string, rules: NameRules): ArchiveName {
  // macOS stores an accent as a character of its own.
  const name = fileName.normalize('NFC');
  const stem = name.replace(/\.zip$/i, '');
  const exact = readExactly(stem, rules);
  const found = exact ? { students: exact } : readLoosely(stem.replace(COPY_SUFFIX, ''), rules);
  const expected = exact && nameOf(exact, rules);
  if (!rules.archive || name === expected) return { ...found, breaches: [] };
  const message =
    expected?.toUpperCase() === name.toUpperCase()
      ? `The name has the wrong letter case: it should be ${expected}.`
      : `The name is not of the form ${archiveFormOf(rules)}.`;
  return { ...found, breaches: [{ kind: 'name', message }] };
}

function readExactly(stem: string, rules: NameRules): Student[] | undefined {
  // Where a student number has no set form, only a digit or the rule of the name tells it from any other word.
  const id = rules.studentId
    ? idPattern(rules.studentId)
    : `${rules.archive ? '' : '(?=[a-z.-]*\\d)'}${ANY_ID}`;
  const family = `[\\p{L}\\p{M}${LOST_LETTER}][-'’ ${rules.studentId ? '_' : ''}\\p{L}\\p{M}${LOST_LETTER}]{0,${LONGEST_NAME}}`;
  const part = (index: number): string =>
    (rules.archive ?? USUAL_PART)
      .replace('{id}', () => `(?<id${index}>${id})`)
      .replace(/\{name\}/i, () => `(?<name${index}>${family})`);
  for (let count = rules.team[1]; count >= rules.team[0]; count--) {
    const indexes = [...Array(count).keys()];
    const groups = new RegExp(`^${indexes.map(part).join('_')}$`, 'iu').exec(stem)?.groups;
    if (!groups) continue;
    const students = indexes.map((index) => ({
      id: studentIdOf(groups[`id${index}`], rules) ?? '',
      name: groups[`name${index}`] ?? '',
    }));
    return new Set(students.map((student) => student.id)).size === count ? students : undefined;
  }
  return undefined;
}

/** Finds the student numbers, and gives each a name only if the names are all after them, or all before. */
function readLoosely(stem: string, rules: NameRules): Omit<ArchiveName, 'breaches'> {
  if (!rules.studentId) return { students: readExactly(stem, rules) ?? [] };
  const pieces = stem.split(new RegExp(`(?<![\\p{L}\\d])(${idPattern(rules.studentId)})(?!\\d)`, 'iu'));
  const ids = pieces.filter((_, index) => index % 2 === 1).map((id) => studentIdOf(id, rules) ?? id);
  const texts = pieces
    .filter((_, index) => index % 2 === 0)
    .map((text) => text.replace(/^[-_ ]+|[-_ ]+$/g, ''));
  const names = [texts[0] === '' && texts.slice(1), texts.at(-1) === '' && texts.slice(0, -1)].find(
    (side) => side && side.every((name) => FAMILY_NAME.test(name.replaceAll(LOST_LETTER, 'X'))),
  );
  const students = [
    ...new Map(ids.map((id, index) => [id, { id, name: names ? names[index] : '' }])).values(),
  ];
  const isUnpaired = ids.length > 0 && !names && texts.some((text) => text !== '');
  return {
    students,
    doubt: isUnpaired ? 'The name of the ZIP does not say which name goes with which number.' : undefined,
  };
}
