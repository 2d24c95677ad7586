// Says whose each upload is, and which uploads are one team's. What is not certain is said to be unclear.
import { counted } from '../base/counted';
import type { Breach, HandInRules } from '../submission/rules';
import {
  COPY_SUFFIX,
  describeTeamSize,
  fitsTeam,
  readArchiveName,
  studentIdOf,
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

export interface Team {
  /** The first names the team. See `TeamMarks`. */
  keys: string[];
  students: Student[];
  unclear: string[];
  /** Earlier attempts too. */
  uploads: Upload[];
  counted: OpenedUpload;
  /** Those of the counted upload's name. */
  breaches: Breach[];
  /** When the counted sources were first handed in. */
  time?: string;
}

/** Whose one upload is. */
interface Claim {
  opened: OpenedUpload;
  students: Student[];
  /** Whether a name or a person has said who the whole team is. Otherwise `students` are just who uploaded. */
  isNamed: boolean;
  unclear: string[];
  breaches: Breach[];
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const latestFirst = (a: Upload, b: Upload): number => (b.time ?? '').localeCompare(a.time ?? '');
const keyOfStudents = (students: Student[]): string =>
  students
    .map(({ id }) => id.toLowerCase())
    .sort()
    .join('+');
const keyOfClaim = ({ students, opened }: Claim): string => keyOfStudents(students) || ownerOf(opened.upload);

/** Each owner's last attempt. Of several that have no dates, all. */
export function latestUploads(uploads: Upload[]): Upload[] {
  const latest = [...groupBy(uploads, ownerOf).values()].flatMap((attempts) =>
    attempts.sort(latestFirst).filter(({ time }) => time === attempts[0].time),
  );
  const kept = new Set(latest);
  return uploads.filter((upload) => kept.has(upload));
}

/** `opened` has the latest uploads, and those that a person has chosen. */
export function teamsOf(
  uploads: Upload[],
  opened: Map<Upload, OpenedUpload>,
  rules: HandInRules,
  marking: MarkingFile,
): Team[] {
  const claims = latestUploads(uploads).flatMap((upload) => {
    const found = opened.get(upload);
    return found ? claimOf(found, rules, marking) : [];
  });
  separateStrangers(claims, marking);
  const namedTeams = new Map(
    claims.flatMap((claim) =>
      claim.isNamed ? claim.students.map(({ id }) => [id.toLowerCase(), keyOfClaim(claim)] as const) : [],
    ),
  );
  const groups = groupBy(
    claims,
    (claim) => (!claim.isNamed && namedTeams.get(keyOfClaim(claim))) || keyOfClaim(claim),
  );
  const attempts = groupBy(uploads, ownerOf);
  const teams = [...groups].map(([key, group]) => {
    const owners = [...new Set(group.map((claim) => ownerOf(claim.opened.upload)))];
    const all = owners.flatMap((owner) => attempts.get(owner) ?? []).sort(latestFirst);
    return teamOf([...new Set([key, ...owners])], group, all, opened, rules, marking);
  });
  notePossiblePartners(teams, rules);
  return teams;
}

function claimOf(opened: OpenedUpload, rules: HandInRules, marking: MarkingFile): Claim {
  const { upload } = opened;
  const { students, doubt, breaches } = readNames(opened, rules);
  const settled = marking.studentsOf(ownerOf(upload));
  if (settled) return { opened, students: settled, isNamed: true, unclear: [], breaches };

  const uploaders = upload.accounts.map((account) => studentOf(account, upload, rules));
  const byUploaders = (unclear: string[]): Claim => ({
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
function readNames(
  { upload, archives }: OpenedUpload,
  rules: HandInRules,
): ReturnType<typeof readArchiveName> {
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
function separateStrangers(claims: Claim[], marking: MarkingFile): void {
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

function teamOf(
  keys: string[],
  claims: Claim[],
  uploads: Upload[],
  opened: Map<Upload, OpenedUpload>,
  rules: HandInRules,
  marking: MarkingFile,
): Team {
  const named = claims.find(({ isNamed }) => isNamed) ?? claims[0];
  const { students } = named;
  const unclear = [...named.unclear];
  if (students.length === 0) unclear.push('Nothing says who the students are.');
  else if (
    !fitsTeam(students.length, rules) &&
    !marking.studentsOf(ownerOf(named.opened.upload)) &&
    unclear.length === 0
  )
    unclear.push(
      `A team is ${describeTeamSize(rules)}, and this has ${counted(students.length, 'known student')}.`,
    );

  // Of uploads without dates, one that can be read is taken before one that can't, and then the one with fewer breaches.
  const faultsOf = (claim: Claim): number =>
    (claim.opened.problem ? 1000 : 0) + claim.breaches.length + claim.opened.breaches.length;
  const [first] = [...claims].sort(
    (a, b) => latestFirst(a.opened.upload, b.opened.upload) || faultsOf(a) - faultsOf(b),
  );
  const chosenUpload = chosenAmong(uploads, keys[0], marking);
  const chosen = chosenUpload && opened.get(chosenUpload);
  const taken = chosen ?? first.opened;
  const rivals = claims.filter(
    ({ opened: other }) => other.upload.time === taken.upload.time && other.digest !== taken.digest,
  );
  if (!chosen && rivals.length > 0) unclear.push('The uploads differ, and nothing says which is the latest.');

  const times = claims.flatMap(
    ({ opened: other }) => (other.digest === taken.digest && other.upload.time) || [],
  );
  const time = [...times, ...(taken.upload.time ? [taken.upload.time] : [])].sort()[0];
  return {
    keys,
    students,
    unclear,
    uploads,
    counted: taken,
    breaches: readNames(taken, rules).breaches,
    time,
  };
}

/** The upload that a person has chosen, unless the team has made another since. */
export function chosenAmong(uploads: Upload[], team: string, marking: MarkingFile): Upload | undefined {
  const choice = marking.choiceOf(team);
  return uploads.every(({ name }) => choice?.among.includes(name))
    ? uploads.find(({ name }) => name === choice?.file)
    : undefined;
}

/** Loose files name nobody, so two accounts with the very same ones may be partners or copies. */
function notePossiblePartners(teams: Team[], rules: HandInRules): void {
  const small = teams.filter(
    ({ students, counted: { digest } }) => digest && students.length < rules.team[1],
  );
  for (const group of groupBy(small, (team) => team.counted.digest).values()) {
    if (group.length < 2 || group.length > rules.team[1]) continue;
    for (const team of group) {
      const others = group.flatMap((other) => (other === team ? [] : other.students.map(({ id }) => id)));
      if (others.length > 0)
        team.unclear.push(
          `${others.join(' and ')} uploaded the very same files. If they are partners, name them all as the students.`,
        );
    }
  }
}
