import { Refusal, unlessRefused } from '../../base/refusal';
import { Coursework } from '../../coursework/coursework';
import { DEMONSTRATION } from '../../maze/demonstration';
import type { RecentProject } from '../../protocol/workspace';
import { defaultMainFile, locateProject } from '../../workspace/main-file';
import { folderOf, keyOf, titleOf } from '../../workspace/origin';
import type { Origin } from '../../workspace/origin';
import type { Settings } from '../../workspace/settings';
import type { LabContext } from '../context';
import { keptNotice } from '../project';

const MOST_RECENT_FOLDERS = 10;

/** A project that can be opened again, with one of its drafts if it has any. */
interface KnownProject {
  origin: Origin;
  draftId?: string;
}

const entryKey = ({ origin, draftId }: KnownProject): string => draftId ?? keyOf(origin);

/** Opens projects, and remembers which were opened. */
export class ProjectHistory {
  constructor(
    private readonly context: LabContext,
    private readonly settings: Settings,
  ) {
    let remembered: Origin | undefined;
    context.project.onChanged(() => {
      if (remembered !== context.project.origin) this.remember((remembered = context.project.origin));
    });
  }

  openPath(path: string): void {
    const { files, project } = this.context;
    const { folder, mainFile, firstFile } = locateProject(
      files,
      path,
      (origin) => new Coursework(files, origin),
      this.settings.values.recent,
    );
    project.open({ folder, mainFile }, { firstFile });
  }

  /**
   * A start on the same folder as the last one takes up the project that was left with unsaved text, be that an
   * example, as after a crash. True if it did. Any other start that passes such a project by says where its text is.
   */
  noteStart(path: string | undefined): boolean {
    const { files, project, notify } = this.context;
    const { lastProject, startedOn } = this.settings.values;
    const folder = unlessRefused(() =>
      path && files.stat(path)?.kind === 'folder' ? files.resolve(path) : undefined,
    );
    this.settings.update(() => ({ startedOn: folder }));
    const left = this.known().find(({ origin, draftId }) => draftId && keyOf(origin) === lastProject);
    if (!left || path === undefined) return false;
    if (folder && folder === startedOn) unlessRefused(() => this.reopen(left));
    else if (!folderOf(left.origin)) notify('info', keptNotice(titleOf(left.origin)));
    return project.id > 0;
  }

  /** Opens the first there is of: the last project (unless an untouched example), the last folder, the root, the example. */
  resume(): void {
    const known = this.known();
    const last = known.find(({ origin }) => keyOf(origin) === this.settings.values.lastProject);
    const wanted = last ?? known.find(({ origin }) => folderOf(origin));
    const { root } = this.context.files;
    if (wanted) unlessRefused(() => this.reopen(wanted));
    else if (root) unlessRefused(() => this.openPath(root));
    if (this.context.project.id === 0) this.context.project.open(DEMONSTRATION);
  }

  recent(): RecentProject[] {
    const { project } = this.context;
    const isOpen = ({ origin, draftId }: KnownProject): boolean =>
      keyOf(origin) === keyOf(project.origin) && (!draftId || draftId === project.draftId);
    return this.known()
      .filter((entry) => !isOpen(entry))
      .map((entry) => ({
        key: entryKey(entry),
        title: titleOf(entry.origin),
        folder: folderOf(entry.origin) ?? null,
        unsaved: entry.draftId !== undefined,
      }));
  }

  openRecent(key: string): void {
    const entry = this.known().find((candidate) => entryKey(candidate) === key);
    if (!entry) throw new Refusal('That project is no longer there.');
    this.reopen(entry, entry.draftId);
  }

  /** The main file may have been renamed or deleted since. Drafts are then still within reach. */
  private reopen({ origin }: KnownProject, draftId?: string): void {
    const { project, files } = this.context;
    const { sources } = new Coursework(files, origin);
    for (const text of project.drafts.list(origin).flatMap(({ texts }) => texts)) sources.restore(text);
    const mainFile = sources.has(origin.mainFile)
      ? origin.mainFile
      : (defaultMainFile(sources) ?? sources.all[0]?.name);
    project.open({ ...origin, mainFile: mainFile ?? origin.mainFile }, { draftId });
  }

  /** The recent folders that are still there, and all that have unsaved text, as far as this host may open them. */
  private known(): KnownProject[] {
    const { files, project } = this.context;
    const drafted = project.drafts.list().map(({ id, origin }) => ({ origin, draftId: id }));
    const recent = this.settings.values.recent
      .filter(({ folder }) => unlessRefused(() => files.stat(folder)))
      .map((origin) => ({
        origin,
        draftId: drafted.find((entry) => folderOf(entry.origin) === origin.folder)?.draftId,
      }));
    const others = drafted.filter(({ draftId }) => !recent.some((entry) => entry.draftId === draftId));
    return [...recent, ...others].filter(
      ({ origin }) => !('folder' in origin) || unlessRefused(() => files.resolve(origin.folder)),
    );
  }

  /** Written at once, so that a crash in the first moments finds its way back too. */
  private remember(origin: Origin): void {
    this.settings.update(() => ({ lastProject: keyOf(origin) }));
    if ('folder' in origin) {
      this.settings.update(({ recent }) => ({
        recent: [origin, ...recent.filter(({ folder }) => folder !== origin.folder)].slice(
          0,
          MOST_RECENT_FOLDERS,
        ),
      }));
    }
    this.settings.flush();
  }
}
