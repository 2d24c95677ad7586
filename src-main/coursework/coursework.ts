import isEqual from 'fast-deep-equal/es6';
import { isPrivate, isSource, MANIFEST_FILE, PRIVATE_FOLDER } from '../assignment/assignment';
import type { Assignment, AssignmentFolder } from '../assignment/assignment';
import { readAssignment } from '../assignment/read';
import { isRefusal } from '../base/refusal';
import type { Diagnostic } from '../beta/diagnostic';
import type { Files } from '../platform/files';
import { findName } from '../workspace/names';
import type { Origin } from '../workspace/origin';
import { Sources } from '../workspace/sources';
import { folderOfTexts, mattersToCheck, readAssignmentFolder } from './assignment-folder';
import { rolesOf, rolesWithoutManifest } from './roles';
import { usualAssignment } from './usual-assignment';

/** A project's sources, and the assignment that they are for, if any. In a lecturer's folder, the reference runs. */
export class Coursework {
  readonly sources: Sources;
  /** While it has mistakes, the last that had none. The same object for as long as it is unchanged. */
  assignment: Assignment | undefined;
  mistakes: Diagnostic[] = [];
  /** The folder's files as they are stored. Undefined if it has no manifest. */
  private stored: AssignmentFolder | undefined;
  /** What the assignment was last read from. */
  private readFrom: unknown;

  /** @param fixed The assignment, for a project that does not hold its own. */
  constructor(
    private readonly files: Files,
    origin: Origin,
    private readonly fixed?: Assignment,
  ) {
    this.sources = new Sources(origin, files);
    this.refresh();
  }

  /** Whether the project says what its assignment is, rather than being taken for the maze by a file's name. */
  get isDeclared(): boolean {
    return this.fixed !== undefined || this.stored !== undefined;
  }

  /** Looks at the folder again. */
  refresh(): void {
    const { origin } = this.sources;
    const names = this.sources.list();
    this.stored = undefined;
    if (this.fixed) return this.take(this.fixed, []);
    if (!findName(names, MANIFEST_FILE))
      return this.take(rolesWithoutManifest(this.sources) ? usualAssignment() : undefined, []);
    try {
      this.stored =
        'files' in origin
          ? folderOfTexts(Object.entries(origin.files))
          : readAssignmentFolder(this.files, origin.folder, mattersToCheck);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const place = { file: MANIFEST_FILE, line: 1, column: 1 };
      return this.take(this.assignment, [
        { ...place, severity: 'error', code: 'assignment', message: error.message },
      ]);
    }
    this.readFrom = undefined;
    this.update();
  }

  /** Takes in the user's edits. */
  update(): void {
    if (!this.stored) return;
    const isOwnWork = (path: string): boolean =>
      !this.hasReference && findName(this.sources.roles?.handIn ?? [], path) !== undefined;
    // A student's own text is no part of the assignment, so typing it costs no reading.
    const edited = this.sources.all
      .filter(({ path, readOnly }) => !readOnly && mattersToCheck(path) && !isOwnWork(path))
      .map(({ path, text }): [string, string] => [path, text]);
    if (isEqual(edited, this.readFrom)) return;
    this.readFrom = edited;
    const { assignment, mistakes } = readAssignment(new Map([...this.stored, ...folderOfTexts(edited)]));
    if (assignment && !this.hasReference)
      for (const name of assignment.handIn) Reflect.deleteProperty(assignment.skeletons, name);
    this.take(assignment ?? this.assignment, mistakes);
  }

  private get hasReference(): boolean {
    return [...(this.stored?.keys() ?? [])].some((path) => isPrivate(path) && isSource(path));
  }

  private take(assignment: Assignment | undefined, mistakes: Diagnostic[]): void {
    if (!isEqual(assignment, this.assignment)) this.assignment = assignment;
    this.mistakes = mistakes;
    const roles = assignment && rolesOf(assignment);
    this.sources.roles = this.hasReference
      ? { handIn: [], given: {}, ...roles, overlay: PRIVATE_FOLDER }
      : roles;
  }
}
