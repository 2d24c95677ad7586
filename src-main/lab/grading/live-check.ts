import { isDeepStrictEqual } from 'node:util';
import { LIBRARY_NAME } from '../../beta/assembler/assemble';
import { Refusal } from '../../base/refusal';
import { MAIN_FILE, STUDENT_FILE } from '../../grading/assignment-files';
import type { StudentFiles } from '../../checking/build';
import type { Outcome } from '../../checking/verdict';
import { mazeAssignment } from '../../maze/assignment';
import type { LiveVerdict } from '../../protocol/grading';
import type { LabContext } from '../context';
import { replay } from './replay';

/** Keeps a verdict on the open project's solution. One check runs at a time, and always of the latest text. */
export class LiveCheck {
  private current: LiveVerdict = { id: 0, state: 'none', verdict: null };
  private files: StudentFiles | undefined;
  private projectId: number | undefined;
  private outcome: Outcome | undefined;
  private isRunning = false;
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4));

  constructor(private readonly context: LabContext) {
    context.project.onAssembled(() => this.update());
  }

  /** Looks at the text first: a slow program is not assembled until the typing pauses, but it has changed at once. */
  refresh(): LiveVerdict {
    this.update();
    return this.current;
  }

  async replay(verdictId: number, findingIndex: number): Promise<void> {
    const { id, state } = this.refresh();
    if (id !== verdictId || state !== 'done' || !this.outcome) {
      throw new Refusal('The solution has changed since that finding. Wait for the new verdict.');
    }
    await replay(this.context.session, this.outcome, findingIndex);
  }

  private update(): void {
    const { project } = this.context;
    const files = this.studentFiles();
    const isSameProject = project.id === this.projectId;
    if (isSameProject && isDeepStrictEqual(files, this.files)) return;
    this.files = files;
    this.projectId = project.id;
    Atomics.store(this.cancelled, 0, 1);
    const verdict = files && isSameProject ? this.current.verdict : null;
    this.announce({ id: this.current.id + 1, state: files ? 'checking' : 'none', verdict });
    if (!this.isRunning) void this.checkLatest();
  }

  private studentFiles(): StudentFiles | undefined {
    const { assembly, readSource } = this.context.project;
    if (!assembly.files.includes(STUDENT_FILE)) return undefined;
    const names = assembly.files.filter((name) => name !== MAIN_FILE && name !== LIBRARY_NAME);
    return Object.fromEntries(names.map((name) => [name, readSource(name) ?? '']));
  }

  private async checkLatest(): Promise<void> {
    this.isRunning = true;
    while (this.files && this.current.state === 'checking') {
      const { id } = this.current;
      Atomics.store(this.cancelled, 0, 0);
      const outcome = await this.context.workers
        .run('checkFiles', { assignment: mazeAssignment(), files: this.files, cancelled: this.cancelled })
        .catch((error) => console.error('The checker failed.', error));
      if (id !== this.current.id) continue;
      this.outcome = outcome ?? undefined;
      this.announce({ id, state: outcome ? 'done' : 'broken', verdict: outcome?.verdict ?? null });
    }
    this.isRunning = false;
  }

  private announce(live: LiveVerdict): void {
    this.current = live;
    this.context.emit('verdictChanged', live);
  }
}
