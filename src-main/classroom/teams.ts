// Groups uploads into teams, and says which of a team's counts. What is not certain is said to be unclear.
import { counted } from '../base/counted';
import { groupBy } from '../base/group-by';
import type { Breach, HandInRules } from '../submission/rules';
import { describeTeamSize, fitsTeam, type Student } from '../submission/team';
import {
  claimOf,
  keyOfClaim,
  readNames,
  separateStrangers,
  type UploadClaim,
  type OpenedUpload,
} from './claims';
import { ownerOf, type Upload } from './download/upload';
import type { MarkingFile } from './marking-file';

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

const latestFirst = (a: Upload, b: Upload): number => (b.time ?? '').localeCompare(a.time ?? '');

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

function teamOf(
  keys: string[],
  claims: UploadClaim[],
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
  const faultsOf = (claim: UploadClaim): number =>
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
