// What assistants have decided about a class, kept in a file beside it.
import { basename, dirname, join } from 'pathe';
import { z } from 'zod';
import { Refusal, unlessRefused } from '../base/refusal';
import type { Files } from '../platform/files';
import { COPY_SUFFIX, type Student } from '../submission/team';
import { readText } from '../workspace/read-text';
import { MARKING_FILE_ENDING } from './reports/names';

const VERSION = 1;

const teamMarksSchema = z.object({
  /** The team's student numbers, and the accounts that uploaded. Any of them finds these marks in a later download. */
  keys: z.array(z.string()),
  /** Of the sources that the marks were given for. */
  digest: z.string(),
  criteria: z.record(z.string(), z.number().min(0)).default({}),
  override: z.number().min(0).nullable().default(null),
  waived: z.array(z.string()).default([]),
  comment: z.string().default(''),
});
const markingSchema = z.object({
  version: z.literal(VERSION),
  teams: z.array(teamMarksSchema).default([]),
  /** Who a person has said the students are, by the owner of the upload. */
  students: z.record(z.string(), z.array(z.object({ id: z.string(), name: z.string() }))).default({}),
  /** By team: the upload that a person chose, and all that there were to choose from. A new one voids the choice. */
  choices: z.record(z.string(), z.object({ file: z.string(), among: z.array(z.string()) })).default({}),
});

export type TeamMarks = z.output<typeof teamMarksSchema>;
type Marking = z.output<typeof markingSchema>;
export type UploadChoice = Marking['choices'][string];

/** The same for a download, for its unpacked folder, and for a later download of the same name. */
export function markingPathOf(files: Files, classPath: string): string {
  const whole = files.resolve(classPath);
  const stem = basename(whole)
    .replace(/\.zip$/i, '')
    .replace(COPY_SUFFIX, '')
    // Blackboard puts the time of the download into the name.
    .replace(/_\d{4}(-\d\d){5}$/, '');
  const name = stem + MARKING_FILE_ENDING;
  const inside = join(whole, name);
  const isInside = files.stat(whole)?.kind === 'folder' && files.stat(inside);
  return (!isInside && unlessRefused(() => files.resolve(join(dirname(whole), name)))) || inside;
}

/** Each change is on disk before its method returns. The file is made at the first. */
export class MarkingFile {
  private marking!: Marking;
  private byKey!: Map<string, TeamMarks>;

  /** Refuses a file that it can't read in full, so that nothing in it is ever written over. */
  constructor(
    private readonly files: Files,
    readonly path: string,
  ) {
    this.take(this.read());
  }

  marksOf(keys: string[]): TeamMarks | undefined {
    return keys.map((key) => this.byKey.get(key)).find(Boolean);
  }

  studentsOf(owner: string): Student[] | undefined {
    return Object.hasOwn(this.marking.students, owner) ? this.marking.students[owner] : undefined;
  }

  choiceOf(team: string): UploadChoice | undefined {
    return Object.hasOwn(this.marking.choices, team) ? this.marking.choices[team] : undefined;
  }

  /** `change` gets the marks as the file has them now. */
  setMarks(keys: string[], digest: string, change: (marks: TeamMarks) => Partial<TeamMarks>): void {
    this.update((marking) => {
      const before = this.marksOf(keys) ?? teamMarksSchema.parse({ keys, digest });
      const others = marking.teams.map((team) => ({
        ...team,
        keys: team.keys.filter((key) => !keys.includes(key)),
      }));
      marking.teams = [
        ...others.filter((team) => team.keys.length > 0),
        { ...before, ...change(before), keys, digest },
      ];
    });
  }

  /** No students undoes it. */
  setStudents(owners: string[], students: Student[]): void {
    this.update((marking) => {
      const others = Object.entries(marking.students).filter(([owner]) => !owners.includes(owner));
      const settled = students.length > 0 ? owners.map((owner) => [owner, students]) : [];
      marking.students = Object.fromEntries([...others, ...settled]);
    });
  }

  setChoice(team: string, choice: UploadChoice): void {
    this.update((marking) => (marking.choices = { ...marking.choices, [team]: choice }));
  }

  /** Reads the file first, since a colleague may be marking other teams into it. */
  private update(change: (marking: Marking) => unknown): void {
    this.take(this.read());
    const changed = { ...this.marking };
    change(changed);
    this.files.write(this.path, `${JSON.stringify(changed, null, 2)}\n`);
    this.take(changed);
  }

  private take(marking: Marking): void {
    this.marking = marking;
    this.byKey = new Map(marking.teams.flatMap((team) => team.keys.map((key) => [key, team])));
  }

  private read(): Marking {
    const text = readText(this.files, this.path)?.text ?? JSON.stringify({ version: VERSION });
    let stored;
    try {
      stored = JSON.parse(text);
    } catch {
      // It is refused below.
    }
    const { data } = markingSchema.safeParse(stored);
    if (data) return data;
    throw new Refusal(
      stored?.version > VERSION
        ? `${this.path} holds marks from a later Beta Lab. Use that one.`
        : `${this.path} should hold the marks, but is damaged. Mend it, or move it away to start afresh.`,
    );
  }
}
