import { refusalIn } from '../base/refusal';
import { debugExtensionOf } from '../coursework/debug-extension';
import { Session } from '../debugger/session';
import type { Platform } from '../platform/platform';
import type { Channel } from '../protocol/channel';
import type { Emit, Services } from '../protocol/contract';
import type { Notice } from '../protocol/shell';
import { pruneProjectRecords } from '../workspace/project-record';
import { Settings } from '../workspace/settings';
import { VersionedStore } from '../workspace/versioned-store';
import type { LabContext, Notify } from './context';
import { Debuggee } from './debug/debuggee';
import { createClassroomService } from './classroom/service';
import { createDebugService } from './debug/service';
import { serveRenderer } from './gateway';
import type { Connection } from './gateway';
import { createGradingService } from './grading/service';
import { createLanguageService } from './language/service';
import { createImagesService } from './images/service';
import { createLinksService } from './links/service';
import { Project } from './project';
import type { Desktop } from './shell/desktop';
import { createShellService } from './shell/service';
import { createTimingService } from './timing/service';
import { createTilesService } from './tiles/service';
import { createWalkthroughsService } from './walkthroughs/service';
import { WorkerPool } from './workers/pool';
import { ProjectHistory } from './workspace/history';
import { renewFolders } from './workspace/offered-handouts';
import type { OfferedHandout } from './workspace/offered-handouts';
import { createWorkspaceService } from './workspace/service';

export interface LabOptions extends Platform {
  desktop?: Desktop;
  handouts?: OfferedHandout[];
}

/** The whole backend, for a host to put a window on. Call `start` first. */
export class Lab {
  readonly context: LabContext;
  readonly services: Services;
  readonly settings: Settings;
  private readonly history: ProjectHistory;
  private readonly handouts: OfferedHandout[];
  private connection: Connection | undefined;
  /** Undefined while a renderer is listening. */
  private waitingNotices: Notice[] | undefined = [];

  constructor({ files, store, tasks, desktop, handouts = [] }: LabOptions) {
    this.handouts = handouts;
    const notify: Notify = (kind, message) => {
      if (this.waitingNotices) this.waitingNotices.push({ kind, message });
      else this.connection?.emit('notice', { kind, message });
    };
    const takeWaitingNotices = (): Notice[] => {
      const notices = this.waitingNotices ?? [];
      this.waitingNotices = undefined;
      return notices;
    };

    const stored = new VersionedStore(store, (message) => notify('warning', message));
    pruneProjectRecords(stored);
    const emit: Emit = (event, payload) => this.connection?.emit(event, payload);
    const project = new Project(files, stored, notify);
    const session = new Session((program) => debugExtensionOf(program, project.assignment));
    const context: LabContext = {
      emit,
      notify,
      workers: new WorkerPool(tasks),
      files,
      project,
      session,
      debuggee: new Debuggee(session, project, emit),
    };
    this.context = context;
    this.settings = new Settings(stored);
    this.history = new ProjectHistory(context, this.settings);
    const grading = createGradingService(context);
    this.services = {
      debug: createDebugService(context),
      timing: createTimingService(context),
      grading,
      links: createLinksService(context, grading),
      classroom: createClassroomService(context),
      language: createLanguageService(context),
      images: createImagesService(context),
      shell: createShellService(context, { settings: this.settings, desktop, takeWaitingNotices }),
      tiles: createTilesService(context),
      walkthroughs: createWalkthroughsService(context),
      workspace: createWorkspaceService(context, this.history, handouts),
    };
  }

  /**
   * Opens `named`, or else a first hand-out that is new, the last project, or the example.
   * Unsaved work may come first: see `noteStart`.
   */
  start(named?: string): void {
    const path = named ?? renewFolders(this.context, this.handouts);
    const isResumed = this.history.noteStart(path);
    if (!isResumed && (path === undefined || !this.open(path))) this.history.resume();
  }

  /** Opens a folder or a file for the host. If that fails, the window says why. */
  open(path: string): boolean {
    const refusal = refusalIn(() => this.history.openPath(path));
    if (refusal) this.context.notify('error', refusal);
    return !refusal;
  }

  /** Serves a new renderer, in place of any other. */
  connect(channel: Channel): void {
    this.disconnect();
    this.connection = serveRenderer(droppingGarbage(channel), this.services);
  }

  disconnect(): void {
    this.context.session.pause();
    this.connection?.close();
    this.connection = undefined;
    this.waitingNotices ??= [];
  }

  /** Stores the drafts and settings that are waiting. */
  flush(): void {
    this.context.project.flush();
    this.settings.flush();
  }

  /** Drafts and settings are on disk as soon as this returns its promise. */
  close(): Promise<void> {
    this.context.project.close();
    this.settings.flush();
    this.disconnect();
    return this.context.workers.close();
  }
}

/** The RPC library rejects on a message that it can't decode, which would end the process. */
function droppingGarbage({ send, onMessage }: Channel): Channel {
  return {
    send,
    onMessage: (listener) =>
      onMessage((message) => {
        Promise.resolve(listener(message)).catch((error) => console.error(`Dropped a message: ${error}`));
      }),
  };
}
