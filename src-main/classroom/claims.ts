// Says whose an upload is: by a person's word, by the name of its ZIP, or by who uploaded it.
import { groupBy } from '../base/group-by';
import type { Breach, HandInRules } from '../submission/rules';
import {
  COPY_SUFFIX,
  readArchiveName,
  studentIdOf,
  type ArchiveName,
  type Student,
} from '../submission/team';
import { isZipName } from '../submission/zip';
import { ownerOf, type Account, type Upload } from './download/upload';
import type { UploadContents } from './examine';
import type { MarkingFile } from './marking-file';
import { shareAWord } from './wording';

/** An upload, and what opening it has told. */
export interface OpenedUpload extends Omit<UploadContents, 'files'> {
  upload: Upload;
}

/** Whose one upload is. */
export interface UploadClaim {
  opened: OpenedUpload;
  students: Student[];
  /** Whether a name or a person has said who the whole team is. Otherwise `students` are just who uploaded. */
  isNamed: boolean;
  unclear: string[];
  breaches: Breach[];
}

const keyOfStudents = (students: Student[]): string =>
  students
    .map(({ id }) => id.toLowerCase())
    .sort()
    .join('+');
export const keyOfClaim = ({ students, opened }: UploadClaim): string =>
  keyOfStudents(students) || ownerOf(opened.upload);

export function claimOf(opened: OpenedUpload, rules: HandInRules, marking: MarkingFile): UploadClaim {
  const { upload } = opened;
  const { students, doubt, breaches } = readNames(opened, rules);
  const settled = marking.studentsOf(ownerOf(upload));
  if (settled) return { opened, students: settled, isNamed: true, unclear: [], breaches };

  const uploaders = upload.accounts.map((account) => studentOf(account, upload, rules));
  const byUploaders = (unclear: string[]): UploadClaim => ({
    opened,
    students: uploaders,
    isNamed: false,
    unclear,
    breaches,
  });
  if (upload.platform === 'gradescope' && uploaders.length > 0) return byUploaders([]);
  if (students.length === 0)
    return upload.platform ? byUploaders([]) : { ...byUploaders([]), students: namedByFile(upload, rules) };
  const stranger = uploaders.find(
    ({ id }) =>
      upload.platform === 'blackboard' &&
      rules.studentId &&
      studentIdOf(id, rules) &&
      !students.some((named) => named.id === id),
  );
  if (stranger) return byUploaders([strangerDoubt(students)]);
  return { opened, students, isNamed: true, unclear: doubt ? [doubt] : [], breaches };
}

const studentOf = ({ id, name }: Account, { platform }: Upload, rules: HandInRules): Student => ({
  // Moodle's number is its own, even where it looks like a student's.
  id: (platform !== 'moodle' && studentIdOf(id, rules)) || id,
  name,
});

const strangerDoubt = (named: Student[]): string =>
  `The ZIP names ${named.map(({ id }) => id).join(' and ')}, and someone else seems to have uploaded it.`;

/** The name of the team's ZIP says who they are. Failing that, one inside it may, or the folder that it is in. */
export function readNames({ upload, archives }: OpenedUpload, rules: HandInRules): ArchiveName {
  const zips =
    archives.length > 0
      ? archives
      : upload.files.flatMap(({ name }) => (isZipName(name) ? name.split('/').slice(-1) : []));
  const folders = upload.platform
    ? []
    : upload.name
        .split('/')
        .map((part) => part.replace(/\.u?asm$/i, ''))
        .reverse();
  // With no rule for the name, a platform's account says more than "lab2_final.zip" does.
  const names = upload.platform && !rules.archive && !rules.studentId ? [] : [...zips, ...folders];
  const readings = names.map((name) => readArchiveName(name, rules));
  const reading = readings.find(({ students }) => students.length > 0);
  if (zips.length > 0) return { students: [], ...reading, breaches: readings[0]?.breaches ?? [] };
  // Gradescope unpacks a ZIP, and so may whoever made a plain folder.
  const lacksZip =
    rules.archive &&
    upload.files.length > 0 &&
    (upload.platform === 'moodle' || upload.platform === 'blackboard');
  return {
    students: [],
    ...reading,
    breaches: lacksZip ? [{ kind: 'name', message: 'The files are not in a ZIP.' }] : [],
  };
}

/** Where the assignment has no rule for names, `alice.zip` is Alice's, unless it is only named after the work. */
function namedByFile({ name }: Upload, { archive, studentId, handIn }: HandInRules): Student[] {
  if (archive || studentId) return [];
  const stemOf = (file: string): string => file.replace(/\.(zip|u?asm)$/i, '').replace(COPY_SUFFIX, '');
  const parts = name.split('/').map(stemOf);
  const own = parts.filter(
    (part) => !handIn.some((file) => stemOf(file).toLowerCase() === part.toLowerCase()),
  );
  return own.length > 0 ? [{ id: own.join('/'), name: '' }] : [];
}

/** Someone who uploads another team's ZIP, name and all, does not join that team. */
export function separateStrangers(claims: UploadClaim[], marking: MarkingFile): void {
  for (const group of groupBy(
    claims.filter(({ isNamed }) => isNamed),
    keyOfClaim,
  ).values()) {
    const names = new Set(group.flatMap(({ opened }) => opened.upload.accounts.map(({ name }) => name)));
    if (names.size < 2) continue;
    for (const claim of group) {
      const { upload } = claim.opened;
      const isKnown = ({ id, name }: Account): boolean =>
        name === '' ||
        claim.students.some(
          (student) => student.id === id || student.name === '' || shareAWord(student.name, name),
        );
      if (upload.accounts.every(isKnown) || marking.studentsOf(ownerOf(upload))) continue;
      const students = upload.accounts.map(({ id, name }) => ({ id, name }));
      Object.assign(claim, { students, isNamed: false, unclear: [strangerDoubt(claim.students)] });
    }
  }
}
