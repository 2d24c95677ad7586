// Grades a class, and keeps its results up to date with what an assistant decides.
import type { Assignment } from '../assignment/assignment';
import { groupBy } from '../base/group-by';
import { inParallel } from '../base/in-parallel';
import { isRefusal, Refusal } from '../base/refusal';
import type { StudentFiles } from '../checking/build';
import type { Student } from '../submission/team';
import type { OpenedUpload } from './claims';
import type { ClassListing } from './download/listing';
import { ownerOf, type Upload } from './download/upload';
import type { ExaminedSolution, UploadContents } from './examine';
import type { ClassResults, Grade } from './grade';
import type { MarkingFile, TeamMarks } from './marking-file';
import { markOf, rounded } from './marks';
import {
  buildOf,
  findLikenesses,
  fingerprintOf,
  handedOutCode,
  isTooShort,
  shareOf,
  SUSPECT_SHARE,
  type NamedSolution,
} from './similarity';
import { chosenAmong, latestUploads, teamsOf, type Team } from './teams';
import { checkerFailed, maxPointsOf, unreadable } from './unexamined';

type NearCopies = Pick<Grade, 'similar' | 'isTooShortToCompare'>;

/** The checker's own limits end it far sooner. This is for what nobody has thought of. */
const DEADLINE_SECONDS = 120;

/** Does the work of `examine.ts` on other threads, and gives up when the signal is aborted. */
export interface GradingWorkers {
  /** How many can work at a time. */
  size: number;
  read(upload: Upload, signal: AbortSignal): Promise<UploadContents>;
  examine(files: StudentFiles, signal: AbortSignal): Promise<ExaminedSolution>;
}

export interface GradingOptions {
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
}

/** A criterion that is null is no longer marked. No change at all keeps the marks for a resubmission. */
export interface MarksChange extends Partial<Pick<TeamMarks, 'override' | 'comment' | 'waived'>> {
  criteria?: Record<string, number | null>;
}

export class ClassGrading {
  results!: ClassResults;
  private teams = new Map<string, Team>();
  private readonly opened = new Map<Upload, OpenedUpload>();
  private readonly examined = new Map<Upload, ExaminedSolution>();
  /** By digest, so that what both partners uploaded is checked once. */
  private readonly checks = new Map<string, Promise<ExaminedSolution>>();
  private refusal: Refusal | undefined;

  constructor(
    readonly assignment: Assignment,
    readonly listing: ClassListing,
    readonly marking: MarkingFile,
    private readonly workers: GradingWorkers,
    /** Near copies of these are named too. */
    readonly models: NamedSolution[],
  ) {}

  /** Only a few submissions' texts are in memory at a time. */
  async grade({ onProgress, signal }: GradingOptions = {}): Promise<ClassResults> {
    const uploads = latestUploads(this.listing.uploads);
    let done = 0;
    onProgress?.(0, uploads.length);
    // One more than there are threads, so that none waits for its next message.
    await inParallel(uploads, this.workers.size + 1, async (upload) => {
      await this.examine(upload, signal);
      onProgress?.(++done, uploads.length);
    });
    // One that comes for everybody is about the assignment, such as a reference that fails its own test.
    const hasChecked = [...this.examined.values()].some(({ examination }) => examination.runs > 0);
    if (this.refusal && !hasChecked) throw this.refusal;
    return this.regroup();
  }

  teamOf(file: string): Team {
    const team = this.teams.get(file);
    if (!team) throw new Refusal(`${file} is not among the graded submissions.`);
    return team;
  }

  /** The team's sources, read again. Refuses if they are no longer those that were graded. */
  async sourcesOf(file: string): Promise<StudentFiles> {
    const { counted } = this.teamOf(file);
    const { files, digest, problem } = await withDeadline(undefined, (limit) =>
      this.workers.read(counted.upload, limit),
    );
    if (digest !== counted.digest) throw new Refusal(`${file} has changed since it was graded. Grade again.`);
    if (problem) throw new Refusal(problem);
    return files;
  }

  setMarks(file: string, { criteria = {}, ...change }: MarksChange): Grade {
    const team = this.teamOf(file);
    const { maxPoints, criteria: scheme } = this.results.assignment;
    checkPoints('The mark', change.override, maxPoints);
    for (const [name, points] of Object.entries(criteria))
      checkPoints(name, points, scheme.find((criterion) => criterion.name === name)?.points ?? 0);
    this.marking.setMarks(team.keys, team.counted.digest, (before) => {
      const given = Object.entries({ ...before.criteria, ...criteria });
      return {
        ...change,
        criteria: Object.fromEntries(
          given.flatMap(([name, points]) => (points === null ? [] : [[name, points]])),
        ),
      };
    });
    const index = this.results.submissions.findIndex((grade) => grade.file === file);
    return (this.results.submissions[index] = {
      ...this.results.submissions[index],
      mark: this.markOf(team),
    });
  }

  /** Says who a team is. No students undoes that. */
  setStudents(file: string, students: Student[]): Promise<ClassResults> {
    this.marking.setStudents(this.teamOf(file).uploads.map(ownerOf), students);
    return this.regroup();
  }

  chooseUpload(file: string, chosen: string): Promise<ClassResults> {
    const { keys, uploads } = this.teamOf(file);
    this.marking.setChoice(keys[0], { file: chosen, among: uploads.map(({ name }) => name) });
    return this.regroup();
  }

  private async examine(upload: Upload, signal?: AbortSignal): Promise<void> {
    const { assignment, workers, checks } = this;
    let opened: OpenedUpload = { upload, digest: '', breaches: [], archives: [] };
    let examined: ExaminedSolution;
    try {
      const { files, ...contents } = await withDeadline(signal, (limit) => workers.read(upload, limit));
      opened = { upload, ...contents };
      const { digest, problem } = contents;
      if (!problem && !checks.has(digest))
        checks.set(
          digest,
          withDeadline(signal, (limit) => workers.examine(files, limit)),
        );
      examined = (await checks.get(digest)) ?? {
        examination: unreadable(assignment, problem ?? ''),
        fingerprint: new Int32Array(),
      };
    } catch (error) {
      signal?.throwIfAborted();
      if (isRefusal(error)) this.refusal = error;
      else console.error(`The checker failed on ${upload.name}:`, error);
      const examination = checkerFailed(assignment, `the checker failed: ${(error as Error).message}`);
      examined = { examination, fingerprint: new Int32Array() };
    }
    this.opened.set(upload, opened);
    this.examined.set(upload, examined);
  }

  private async regroup(): Promise<ClassResults> {
    const { assignment, listing, marking, opened } = this;
    let teams = teamsOf(listing.uploads, opened, assignment, marking);
    const unopened = teams
      .flatMap(({ uploads, keys }) => chosenAmong(uploads, keys[0], marking) ?? [])
      .filter((upload) => !opened.has(upload));
    for (const upload of unopened) await this.examine(upload);
    if (unopened.length > 0) teams = teamsOf(listing.uploads, opened, assignment, marking);
    this.teams = new Map(teams.map((team) => [team.counted.upload.name, team]));

    const similar = this.nearCopies(teams);
    const submissions = teams.map((team, index) => this.gradeOf(team, similar[index]));
    noteRepeatedStudents(submissions);
    const { title, criteria, penalties } = assignment;
    const maxPoints = rounded(
      criteria.reduce((total, { points }) => total + points, maxPointsOf(assignment)),
    );
    return (this.results = {
      assignment: { title, criteria, penalties, maxPoints },
      submissions,
      skipped: listing.skipped.map(({ path }) => path),
    });
  }

  private solutionOf({ counted }: Team): ExaminedSolution {
    return this.examined.get(counted.upload) as ExaminedSolution;
  }

  private markOf(team: Team): Grade['mark'] {
    const { counted, time, keys } = team;
    const { examination } = this.solutionOf(team);
    const basis = {
      examination,
      digest: counted.digest,
      breaches: [...team.breaches, ...counted.breaches],
      time,
    };
    return markOf(this.assignment, basis, this.marking.marksOf(keys));
  }

  private gradeOf(team: Team, nearCopies: NearCopies): Grade {
    const { students, unclear, uploads, counted } = team;
    return {
      file: counted.upload.name,
      students,
      ...this.solutionOf(team).examination,
      mark: this.markOf(team),
      unclear,
      breaches: [...team.breaches, ...counted.breaches].map(({ message }) => message),
      ...nearCopies,
      platform: counted.upload.platform,
      accounts: [
        ...new Map(
          uploads.flatMap(({ accounts }) => accounts.map((account) => [account.id, account])),
        ).values(),
      ],
      uploads: uploads.map(({ name, time, moodleFolder, accounts }) => ({
        file: name,
        time,
        moodleFolder,
        accounts,
      })),
    };
  }

  private nearCopies(teams: Team[]): NearCopies[] {
    const { assignment } = this;
    const handedOut = handedOutCode(assignment);
    const isOwn = (hash: number): boolean => !handedOut.has(hash);
    const fingerprints = teams.map((team) => this.solutionOf(team).fingerprint.filter(isOwn));
    const models = this.models.map((model) => ({
      name: model.name,
      fingerprint: fingerprintOf(buildOf(model)).filter(isOwn),
    }));
    return findLikenesses(fingerprints).map((likenesses, index) => ({
      isTooShortToCompare: isTooShort(fingerprints[index]),
      similar: [
        ...models.map(({ name, fingerprint }) => ({
          file: name,
          share: shareOf(fingerprint, fingerprints[index]),
        })),
        ...likenesses.map(({ other, share }) => ({ file: teams[other].counted.upload.name, share })),
      ]
        .filter(({ share }) => share >= SUSPECT_SHARE)
        .sort((a, b) => b.share - a.share)
        .map(({ file, share }) => ({ file, similarity: rounded(share) })),
    }));
  }
}

function checkPoints(subject: string, points: number | null | undefined, most: number): void {
  if (typeof points === 'number' && (points < 0 || points > most))
    throw new Refusal(`${subject} must be from 0 to ${most}, not ${points}.`);
}

async function withDeadline<Result>(
  signal: AbortSignal | undefined,
  work: (limit: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, 1000 * DEADLINE_SECONDS);
  signal?.addEventListener('abort', abort);
  try {
    return await work(limit.signal);
  } catch (error) {
    throw limit.signal.aborted ? new Error(`it was given up after ${DEADLINE_SECONDS} seconds`) : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

function noteRepeatedStudents(submissions: Grade[]): void {
  const seats = submissions.flatMap((grade) => grade.students.map(({ id }) => ({ id, grade })));
  for (const group of groupBy(seats, ({ id }) => id.toLowerCase()).values()) {
    for (const { id, grade } of group) {
      const other = group.find((seat) => seat.grade !== grade);
      if (!other) continue;
      const message = `${id} has also handed in ${other.grade.file}.`;
      grade.breaches.push(message);
      grade.unclear.push(message);
    }
  }
}
