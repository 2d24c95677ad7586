import { Refusal, unlessRefused } from '../../base/refusal';
import type { RecentProject } from '../../protocol/workspace';
import type { Drafts } from '../../workspace/drafts';
import { defaultMainFile, locateProject } from '../../workspace/main-file';
import { folderOf, keyOf, titleOf } from '../../workspace/origin';
import type { Origin } from '../../workspace/origin';
import type { Settings } from '../../workspace/settings';
import { Sources } from '../../workspace/sources';
import type { LabContext } from '../context';
import { MAZE_EXAMPLE } from '../project';

const MOST_RECENT_FOLDERS = 10;

/** Opens projects, and remembers which were opened. */
export class ProjectHistory {
  constructor(
    private readonly context: LabContext,
    private readonly settings: Settings,
    private readonly drafts: Drafts,
  ) {
    let remembered: Origin | undefined;
    context.project.onChanged(() => {
      if (remembered !== context.project.origin) this.remember((remembered = context.project.origin));
    });
  }

  openPath(path: string): void {
    const { firstFile, ...origin } = locateProject(path, this.context.files, this.settings.values.recent);
    this.context.project.open(origin, firstFile);
  }

  /** Opens the first there is of: the last project (unless an untouched example), the last folder, the root, the example. */
  resume(): void {
    const known = this.known();
    const last = known.find((origin) => keyOf(origin) === this.settings.values.lastProject);
    const wanted = last ?? known.find(folderOf);
    const { root } = this.context.files;
    if (wanted) unlessRefused(() => this.reopen(wanted));
    else if (root) unlessRefused(() => this.openPath(root));
    if (this.context.project.id === 0) this.context.project.open(MAZE_EXAMPLE);
  }

  recent(): RecentProject[] {
    const unsaved = this.drafts.origins().map(keyOf);
    return this.known()
      .map((origin) => ({ key: keyOf(origin), title: titleOf(origin), folder: folderOf(origin) ?? null }))
      .filter(({ key }) => key !== keyOf(this.context.project.origin))
      .map((entry) => ({ ...entry, unsaved: unsaved.includes(entry.key) }));
  }

  openRecent(key: string): void {
    const origin = this.known().find((candidate) => keyOf(candidate) === key);
    if (!origin) throw new Refusal('That project is no longer there.');
    this.reopen(origin);
  }

  /** The main file may have been renamed or deleted since. Drafts are then still within reach. */
  private reopen(origin: Origin): void {
    const { project, files } = this.context;
    const sources = new Sources(origin, files);
    for (const draft of this.drafts.read(origin)) sources.restore(draft);
    const mainFile = sources.has(origin.mainFile)
      ? origin.mainFile
      : (defaultMainFile(sources) ?? sources.all[0]?.name);
    project.open({ ...origin, mainFile: mainFile ?? origin.mainFile });
  }

  /** The recent folders that are still there, and all that have unsaved text, as far as this host may open them. */
  private known(): Origin[] {
    const { files } = this.context;
    const recent = this.settings.values.recent.filter(({ folder }) =>
      unlessRefused(() => files.stat(folder)),
    );
    const keys = recent.map(keyOf);
    return [...recent, ...this.drafts.origins().filter((origin) => !keys.includes(keyOf(origin)))].filter(
      (origin) => !('folder' in origin) || unlessRefused(() => files.resolve(origin.folder)),
    );
  }

  private remember(origin: Origin): void {
    this.settings.update({ lastProject: keyOf(origin) });
    if (!('folder' in origin)) return;
    const others = this.settings.values.recent.filter(({ folder }) => folder !== origin.folder);
    this.settings.update({ recent: [origin, ...others].slice(0, MOST_RECENT_FOLDERS) });
  }
}
