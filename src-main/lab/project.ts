import isEqual from 'fast-deep-equal/es6';
import { assemble, BUNDLED_LIBRARY, LIBRARY_NAME } from '../beta/assembler/assemble';
import type { Assembly, ReadSource } from '../beta/assembler/assemble';
import { Refusal } from '../base/refusal';
import { MAIN_FILE, STARTER_FILES, STUDENT_FILE } from '../grading/assignment-files';
import { DEMONSTRATION } from '../maze/demonstration';
import type { Files } from '../platform/files';
import type { Drafts, UnsavedText } from '../workspace/drafts';
import { FolderWatcher } from '../workspace/folder-watcher';
import { folderOf, titleOf } from '../workspace/origin';
import type { Origin, ScratchOrigin } from '../workspace/origin';
import { Sources } from '../workspace/sources';
import { ThrottledWriter } from '../workspace/throttled-writer';
import type { Notify } from './context';

/** The most typing that a kill can cost. */
const DRAFT_MILLISECONDS = 200;
/** A program that takes longer than this to assemble waits for a pause in the typing, or keys would queue up. */
const SLOW_ASSEMBLY_MILLISECONDS = 100;
const TYPING_PAUSE_MILLISECONDS = 250;

export const MAZE_EXAMPLE: ScratchOrigin = DEMONSTRATION;

/** The one open project: its texts, assembled after every change, and kept safe while they are unsaved. */
export class Project {
  /** Changes whenever a project is opened. */
  id = 0;
  origin: Origin = MAZE_EXAMPLE;
  firstFile = MAZE_EXAMPLE.mainFile;
  sources: Sources;
  private latest: Assembly | undefined;
  /** Until then, typing is taken to have queued up behind a slow assembly. */
  private busyUntil = 0;
  private postponed: ReturnType<typeof setTimeout> | undefined;
  private readonly assemblyListeners: ((assembly: Assembly) => void)[] = [];
  private readonly changeListeners: (() => void)[] = [];
  private readonly watcher: FolderWatcher;
  private drafted: UnsavedText[] = [];
  private readonly draftWriter: ThrottledWriter;

  constructor(
    private readonly files: Files,
    private readonly drafts: Drafts,
    private readonly notify: Notify,
  ) {
    this.sources = new Sources(this.origin, files);
    this.watcher = new FolderWatcher(files, () => this.refresh());
    this.draftWriter = new ThrottledWriter(
      DRAFT_MILLISECONDS,
      () => this.writeDraft(),
      (problem) => notify('warning', `Unsaved text would not survive a crash, so save it soon. ${problem}`),
    );
  }

  get title(): string {
    return titleOf(this.origin);
  }

  /** Undefined for a project that lives in memory. */
  get folder(): string | undefined {
    return folderOf(this.origin);
  }

  get mainFile(): string {
    return this.origin.mainFile;
  }

  get assembly(): Assembly {
    return (this.latest ??= assemble(this.mainFile, this.readSource));
  }

  /** Gives unsaved text where there is any. */
  readonly readSource: ReadSource = (name) => readWithStandIns(this.sources, this.mainFile, name);

  /** Called when a project is opened, the first one too, and after each change of its text. */
  onAssembled(listener: (assembly: Assembly) => void): void {
    this.assemblyListeners.push(listener);
  }

  /** Called after any change that the renderer should see. */
  onChanged(listener: () => void): void {
    this.changeListeners.push(listener);
  }

  /** Opens texts that can be edited, but are never written back. */
  openScratch({ title, files, mainFile, firstFile }: ScratchOrigin & { firstFile?: string }): void {
    this.open({ title, files, mainFile }, firstFile);
  }

  /** Unsaved text of the project that this replaces stays in its draft, and comes back with it. */
  open(origin: Origin, firstFile?: string): void {
    const unsaved = this.sources.unsaved.length > 0 && this.id > 0;
    if (!this.draftWriter.flush() && unsaved) {
      throw new Refusal(`Save or revert ${this.title} first: its unsaved text can't be kept as a draft.`);
    }
    const previous = this.title;
    const sources = new Sources(origin, this.files);
    const drafts = this.drafts.read(origin);
    for (const draft of drafts) sources.restore(draft);
    if (firstFile) sources.get(firstFile);
    const assembly = assemble(origin.mainFile, (name) => readWithStandIns(sources, origin.mainFile, name));

    this.id++;
    this.origin = origin;
    this.sources = sources;
    this.latest = assembly;
    this.drafted = drafts;
    const names = sources.all.map(({ name }) => name);
    this.firstFile =
      firstFile ?? sources.unsaved[0]?.name ?? (names.includes(STUDENT_FILE) ? STUDENT_FILE : this.mainFile);
    if (previous !== this.title && unsaved) {
      this.notify('info', `Your unsaved text in ${previous} is kept. File, Open recent brings it back.`);
    }
    if (sources.unsaved.length > 0 && (previous !== this.title || !unsaved)) {
      this.notify('info', `Unsaved text is back in ${sources.unsaved.map(({ name }) => name).join(', ')}.`);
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
    const before = this.fingerprint();
    this.sources.refresh();
    const awaited = this.assembly.missingFiles.some((name) => this.sources.has(name));
    if (awaited || this.fingerprint() !== before) this.reassemble();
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
            `${source.name} is now UTF-8, because Windows-1252 can't hold all of its characters.`,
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
    this.sources.copyInto(folder);
    this.discard();
    this.open({ folder, mainFile: this.mainFile });
  }

  /** Drops all unsaved text. */
  discard(): void {
    for (const { name } of this.sources.unsaved) this.sources.revert(name);
    this.draftWriter.schedule();
  }

  close(): void {
    clearTimeout(this.postponed);
    this.watcher.close();
    this.draftWriter.flush();
  }

  announceChange(): void {
    this.draftWriter.schedule();
    this.watcher.watchOnly(this.sources.folders());
    for (const listener of this.changeListeners) listener();
  }

  /** Only a change is written, so that an idle copy of the app leaves another's draft alone. */
  private writeDraft(): void {
    const texts = this.sources.unsaved.map(({ draft }) => draft);
    if (isEqual(texts, this.drafted)) return;
    this.drafts.write(this.origin, texts);
    this.drafted = texts;
  }

  private reassemble(): void {
    const start = performance.now();
    this.latest = assemble(this.mainFile, this.readSource);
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
    return this.sources.all.map(({ revision }) => revision).join();
  }
}

/** A project that lacks the assignment's main file or the macro library gets ours, read-only. */
function readWithStandIns(sources: Sources, mainFile: string, name: string): string | undefined {
  if (name === MAIN_FILE && name === mainFile) return sources.find(name, STARTER_FILES[name])?.text;
  if (name !== LIBRARY_NAME) return sources.find(name)?.text;
  // The assembler supplies the bundled library itself.
  const library = sources.find(name, BUNDLED_LIBRARY);
  return library?.readOnly ? undefined : library?.text;
}
