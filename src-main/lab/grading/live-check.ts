import isEqual from 'fast-deep-equal/es6';
import { allowedFiles, isSource } from '../../assignment/assignment';
import type { Assignment } from '../../assignment/assignment';
import { isRefusal, Refusal, unlessRefused } from '../../base/refusal';
import { LIBRARY_NAME } from '../../beta/assembler/assemble';
import type { StudentFiles } from '../../checking/build';
import type { Outcome } from '../../checking/verdict';
import type { LiveVerdict } from '../../protocol/grading';
import type { LabContext } from '../context';
import type { TestReplay } from '../debug/debuggee';
import { replay } from './replay';

/** What there is to check, or why the assignment can't check anything. */
type Work = { assignment: Assignment; files: StudentFiles } | { problem: string };

/** Keeps a verdict on the open project's solution. One check runs at a time, and always of the latest text. */
export class LiveCheck {
  private current: LiveVerdict = { id: 0, state: 'none', verdict: null };
  private work: Work | undefined;
  private projectId: number | undefined;
  private outcome: Outcome | undefined;
  private checking: Promise<void> | undefined;
  /** Where memory can't be shared, a check of an older text runs to its end. */
  private readonly cancelled: Int32Array;

  constructor(private readonly context: LabContext) {
    this.cancelled = new Int32Array(context.workers.sharedBuffer(4));
    context.project.onChanged(() => this.update());
  }

  /** Looks at the text first: a slow program is not assembled until the typing pauses, but it has changed at once. */
  refresh(): LiveVerdict {
    this.update();
    return this.current;
  }

  /** Takes the debugger to a finding's guilty instruction. A test's run then stays there in place of the program. */
  async replay(verdictId: number, findingIndex: number): Promise<void> {
    const { debuggee, project, session } = this.context;
    const { id, state } = this.refresh();
    if (id !== verdictId || state !== 'done' || !this.outcome) {
      throw new Refusal('The solution has changed since that finding. Wait for the new verdict.');
    }
    const { findings, tests } = this.outcome.verdict;
    const finding = findings[findingIndex];
    // A built-in judge runs the main program, so its replays need no such place.
    const test = project.assignment?.judge
      ? undefined
      : tests.find((other) => other.findings.includes(finding));
    const run = test && (await this.testReplay(test.name, test.findings.indexOf(finding)));
    if (run) return debuggee.debugTest(run, finding.step ?? undefined);
    debuggee.leaveTest();
    await replay(session, this.outcome, findingIndex);
  }

  async debugTest(name: string): Promise<void> {
    const run = await this.testReplay(name, null);
    if (!run) throw new Refusal(`"${name}" has no run to debug until the solution assembles.`);
    await this.context.debuggee.debugTest(run);
  }

  /** For the present text: the run of one of a test's findings, or else of its first that has one, or else its first run. */
  private async testReplay(test: string, wanted: number | null): Promise<TestReplay | undefined> {
    this.update();
    while (this.checking) await this.checking;
    const { work, outcome } = this;
    if (this.current.state !== 'done' || !outcome || !work || 'problem' in work) return undefined;
    const findings = outcome.verdict.tests.find(({ name }) => name === test)?.findings ?? [];
    const found = [findings[wanted ?? 0], ...findings].find((finding) => typeof finding?.replay === 'number');
    const run = found
      ? outcome.replays[found.replay as number]
      : await this.context.workers.run('replayTest', { ...work, test });
    const finding = found ? findings.indexOf(found) : null;
    return run && { test, finding, replay: run, renew: () => this.testReplay(test, finding) };
  }

  private update(): void {
    const { project } = this.context;
    const work = this.currentWork();
    const isSameProject = project.id === this.projectId;
    if (isSameProject && isEqual(work, this.work)) return;
    this.work = work;
    this.projectId = project.id;
    Atomics.store(this.cancelled, 0, 1);
    const id = this.current.id + 1;
    if (!work) this.announce({ id, state: 'none', verdict: null });
    else if ('problem' in work) this.announce({ id, state: 'broken', verdict: null, ...work });
    else this.announce({ id, state: 'checking', verdict: isSameProject ? this.current.verdict : null });
    if (this.current.state === 'checking') this.checking ??= this.checkLatest();
  }

  private currentWork(): Work | undefined {
    const { assembly, assignment, coursework, readSource } = this.context.project;
    // The manifest and the reference may have been edited since a slow program was last assembled.
    coursework.update();
    const mistake = coursework.mistakes.at(0);
    if (mistake) return { problem: `${mistake.file}:${mistake.line}: ${mistake.message}` };
    if (!assignment) return undefined;
    // Another program may lie in a folder that only happens to hold a solution.
    if (!coursework.isDeclared && !assignment.handIn.some((name) => assembly.files.includes(name)))
      return undefined;
    const texts = [...allowedFiles(assignment).filter(isSource), ...assembly.files]
      .filter((name) => name !== LIBRARY_NAME && !Object.hasOwn(assignment.given, name))
      .map((name) => [name, unlessRefused(() => readSource(name))]);
    return { assignment, files: Object.fromEntries(texts.filter(([, text]) => text !== undefined)) };
  }

  private async checkLatest(): Promise<void> {
    while (this.work && 'files' in this.work && this.current.state === 'checking') {
      const { id } = this.current;
      Atomics.store(this.cancelled, 0, 0);
      let problem: string | undefined;
      const outcome = await this.context.workers
        .run('checkFiles', { ...this.work, cancelled: this.cancelled })
        .catch((error) => {
          if (isRefusal(error)) problem = error.message;
          else console.error('The checker failed.', error);
        });
      if (id !== this.current.id) continue;
      this.outcome = outcome ?? undefined;
      this.announce({ id, state: outcome ? 'done' : 'broken', verdict: outcome?.verdict ?? null, problem });
    }
    this.checking = undefined;
  }

  private announce(live: LiveVerdict): void {
    this.current = live;
    this.context.emit('verdictChanged', live);
  }
}
