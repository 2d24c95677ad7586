import type { Assignment } from '../assignment/assignment';
import { assemble } from '../beta/assembler/assemble';
import type { Assembly, ReadSource } from '../beta/assembler/assemble';
import { Refusal } from '../base/refusal';
import { Coursework } from '../coursework/coursework';
import { DEMONSTRATION } from '../maze/demonstration';
import type { Files } from '../platform/files';
import { copyProject } from '../workspace/copy-project';
import { DraftKeeper, Drafts } from '../workspace/drafts';
import type { Draft } from '../workspace/drafts';
import { FolderWatcher } from '../workspace/folder-watcher';
import { isSameName } from '../workspace/names';
import { folderOf, keyOf, titleOf } from '../workspace/origin';
import type { Origin } from '../workspace/origin';
import { ProjectRecord } from '../workspace/project-record';
import type { Departure, Sources } from '../workspace/sources';
import { ThrottledWriter } from '../workspace/throttled-writer';
import type { VersionedStore } from '../workspace/versioned-store';
import type { Notify } from './context';

/** The most typing that a kill can cost. */
const DRAFT_MILLISECONDS = 200;
/** A program that takes longer than this to assemble waits for a pause in the typing, or keys would queue up. */
const SLOW_ASSEMBLY_MILLISECONDS = 100;
const TYPING_PAUSE_MILLISECONDS = 250;

export function keptNotice(title: string): string {
  return `Your unsaved text in ${title} is kept. File, Open recent brings it back.`;
}

interface OpenOptions {
  /** The file to show. */
  firstFile?: string;
  /** Which of the project's drafts to bring back. By default, the last edited. */
  draftId?: string;
  /** Added to the project's record. */
  settings?: Record<string, unknown>;
  /** For texts that hold no manifest, such as a submission's. It holds whenever they are opened again. */
  assignment?: Assignment;
}

/** The one open project: its texts, assembled after every change, and kept safe while they are unsaved. */
export class Project {
  /** Changes whenever a project is opened. */
  id = 0;
  origin: Origin = DEMONSTRATION;
  firstFile = DEMONSTRATION.mainFile;
  coursework: Coursework;
  record: ProjectRecord;
  readonly drafts: Drafts;
  /** By the projects' keys. */
  private readonly fixedAssignments = new Map<string, Assignment>();
  private latest: Assembly | undefined;
  /** Until then, typing is taken to have queued up behind a slow assembly. */
  private busyUntil = 0;
  private postponed: ReturnType<typeof setTimeout> | undefined;
  private readonly assemblyListeners: ((assembly: Assembly) => void)[] = [];
  private readonly changeListeners: (() => void)[] = [];
  private readonly watcher: FolderWatcher;
  private draftKeeper: DraftKeeper;
  private readonly draftWriter: ThrottledWriter;

  constructor(
    private readonly files: Files,
    private readonly store: VersionedStore,
    private readonly notify: Notify,
  ) {
    this.coursework = new Coursework(files, this.origin);
    this.record = new ProjectRecord(store, this.origin);
    this.drafts = new Drafts(store);
    this.draftKeeper = new DraftKeeper(this.drafts, undefined);
    this.watcher = new FolderWatcher(files, () => this.refresh());
    this.draftWriter = new ThrottledWriter(
      DRAFT_MILLISECONDS,
      () =>
        this.draftKeeper.keep(
          this.origin,
          this.sources.unsaved.map(({ draft }) => draft),
        ),
      (problem) => notify('warning', `Unsaved text would not survive a crash, so save it soon. ${problem}`),
    );
  }

  get sources(): Sources {
    return this.coursework.sources;
  }

  /** Undefined for a plain program. The same object for as long as it is unchanged. */
  get assignment(): Assignment | undefined {
    return this.coursework.assignment;
  }

  get title(): string {
    return titleOf(this.origin);
  }

  /** Undefined for a project that lives in memory. */
  get folder(): string | undefined {
    return folderOf(this.origin);
  }

  /** Undefined while no unsaved text has been stored. */
  get draftId(): string | undefined {
    return this.draftKeeper.draft?.id;
  }

  get mainFile(): string {
    return this.origin.mainFile;
  }

  get assembly(): Assembly {
    return (this.latest ??= assemble(this.mainFile, this.readSource, this.sources.roles));
  }

  /** Gives unsaved text where there is any. */
  readonly readSource: ReadSource = (name, standIn) => this.sources.read(name, standIn);

  /** Called when a project is opened, the first one too, and after each change of its text. */
  onAssembled(listener: (assembly: Assembly) => void): void {
    this.assemblyListeners.push(listener);
  }

  /** Called after any change that the renderer should see. */
  onChanged(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  /** Unsaved text of the project that this replaces stays in its draft, and comes back with it. */
  open(origin: Origin, { firstFile, draftId, settings = {}, assignment }: OpenOptions = {}): void {
    const unsaved = this.sources.unsaved.length > 0 && this.id > 0;
    this.draftWriter.schedule();
    if (!this.draftWriter.flush() && unsaved) {
      throw new Refusal(`Save or revert ${this.title} first: its unsaved text can't be kept as a draft.`);
    }
    const previous = this.title;
    if (assignment) this.fixedAssignments.set(keyOf(origin), assignment);
    const coursework = new Coursework(this.files, origin, this.fixedAssignments.get(keyOf(origin)));
    const { sources } = coursework;
    const drafts = this.drafts.list(origin);
    const wantedId = draftId ?? this.draftId;
    const draft: Draft | undefined = drafts.find(({ id }) => id === wantedId) ?? drafts.at(0);
    for (const text of draft?.texts ?? []) sources.restore(text);
    coursework.update();
    const wanted = firstFile === undefined ? sources.unsaved.at(0) : sources.get(firstFile);
    const assembly = assemble(origin.mainFile, sources.read, sources.roles);

    this.id++;
    this.origin = origin;
    this.coursework = coursework;
    this.latest = assembly;
    this.draftKeeper = new DraftKeeper(this.drafts, draft);
    this.record.flush();
    this.record = new ProjectRecord(this.store, origin);
    for (const [key, value] of Object.entries(settings)) this.record.set(key, value);
    this.firstFile =
      wanted?.name ?? sources.roles?.handIn.find((name) => assembly.files.includes(name)) ?? this.mainFile;
    if (previous !== this.title && unsaved) {
      this.notify('info', keptNotice(previous));
    }
    if (sources.unsaved.length > 0 && (previous !== this.title || !unsaved)) {
      this.notify('info', `Unsaved text is back in ${sources.unsaved.map(({ path }) => path).join(', ')}.`);
    }
    if (drafts.length > 1 && !draftId) {
      this.notify(
        'warning',
        `Another window left different unsaved text in ${this.title}. It is under File, Open recent.`,
      );
    }
    this.announceAssembly();
  }

  setMainFile(mainFile: string): void {
    this.change(() => {
      this.sources.get(mainFile);
      this.origin = { ...this.origin, mainFile };
    });
  }

  /** `revision` is that of the text which the user changed. */
  edit(name: string, text: string, revision: number): void {
    const source = this.sources.get(name);
    if (source.readOnly) throw new Refusal(`${name} comes with Beta Lab, and can't be changed.`);
    source.edit(text, revision);
    if (!this.postponed && performance.now() > this.busyUntil) return this.reassemble();
    this.draftWriter.schedule();
    clearTimeout(this.postponed);
    this.postponed = setTimeout(() => this.reassemble(), TYPING_PAUSE_MILLISECONDS);
  }

  /** Assembles now what typing has postponed, so that nothing acts on the program of an older text. */
  catchUp(): void {
    if (this.postponed) this.reassemble();
  }

  revert(name: string): void {
    if (name === this.mainFile && !this.sources.get(name).isStored) {
      throw new Refusal(`There is no saved ${name} to go back to.`);
    }
    this.change((sources) => sources.revert(name));
  }

  /** Runs something that alters the texts, then assembles them. */
  change(alter: (sources: Sources) => void): void {
    alter(this.sources);
    this.reassemble();
  }

  /** Picks up what other programs have done to the folder. A running program is left alone unless its text changed. */
  refresh(): void {
    const [before, assignment] = [this.fingerprint(), this.assignment];
    for (const departure of this.sources.refresh()) this.noteDeparture(departure);
    this.coursework.refresh();
    const awaited = this.assembly.missingFiles.some((name) => this.sources.has(name));
    if (awaited || this.fingerprint() !== before || this.assignment !== assignment) this.reassemble();
    else this.announceChange();
  }

  /** Saves all that it can, and then refuses for the first file that failed. */
  save(): void {
    if (!this.folder) throw new Refusal(`${this.title} has no folder yet. Choose one to save it into.`);
    this.refresh();
    const problems: string[] = [];
    for (const source of this.sources.unsaved) {
      try {
        if (this.sources.save(source).recoded) {
          this.notify(
            'info',
            `${source.path} is now UTF-8, because Windows-1252 can't hold all of its characters.`,
          );
        }
      } catch (error) {
        problems.push((error as Error).message);
      }
    }
    this.announceChange();
    this.draftWriter.flush();
    if (problems.length > 0) throw new Refusal(`${problems[0]} Your text is still here, unsaved.`);
  }

  /** Copies the project into a folder, and goes on with the copy. */
  saveInto(folder: string): void {
    if (folder === this.folder) return this.save();
    if (!copyProject(this.files, this.sources, folder))
      this.notify('warning', `${this.folder} holds too much to copy, so only the sources were.`);
    this.discard();
    this.open({ folder, mainFile: this.mainFile }, { settings: this.record.values.settings });
  }

  /** Drops all unsaved text. */
  discard(): void {
    for (const { name } of this.sources.unsaved) this.sources.revert(name);
    this.draftWriter.schedule();
  }

  /** Stores now what is waiting to be. */
  flush(): void {
    this.record.flush();
    this.draftWriter.flush();
  }

  close(): void {
    clearTimeout(this.postponed);
    this.watcher.close();
    // Even unchanged text is looked at once more, as another running copy may have taken its draft.
    if (this.id > 0) this.draftWriter.schedule();
    this.flush();
  }

  announceChange(): void {
    this.draftWriter.schedule();
    this.watcher.watchOnly(this.sources.folders());
    for (const listener of this.changeListeners) listener();
  }

  private noteDeparture({ from, to }: Departure): void {
    if (!to) {
      return this.notify(
        'warning',
        `${from} was deleted or moved by another program. Its text is still here, and saving writes it again.`,
      );
    }
    if (!this.sources.has(this.mainFile) && isSameName(from, this.mainFile))
      this.origin = { ...this.origin, mainFile: to };
    this.firstFile = to;
    this.notify('warning', `${from} was renamed to ${to} by another program.`);
  }

  private reassemble(): void {
    const start = performance.now();
    this.coursework.update();
    this.latest = assemble(this.mainFile, this.readSource, this.sources.roles);
    const end = performance.now();
    this.busyUntil = end - start > SLOW_ASSEMBLY_MILLISECONDS ? end + TYPING_PAUSE_MILLISECONDS : 0;
    this.announceAssembly();
  }

  private announceAssembly(): void {
    const { assembly } = this;
    clearTimeout(this.postponed);
    this.postponed = undefined;
    this.announceChange();
    for (const listener of this.assemblyListeners) listener(assembly);
  }

  private fingerprint(): string {
    return this.sources.all.map(({ name, path, revision }) => [name, path, revision]).join();
  }
}
