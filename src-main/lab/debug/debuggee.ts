import isEqual from 'fast-deep-equal/es6';
import { Refusal } from '../../base/refusal';
import type { Replay } from '../../checking/verdict';
import type { Goal } from '../../debugger/moves/goals';
import type { Session } from '../../debugger/session';
import type { Emit } from '../../protocol/contract';
import type { DebuggedTest } from '../../protocol/grading';
import type { Project } from '../project';
import { enterTest, loadable } from './test-run';

/** One run of one of the assignment's tests. */
export interface TestReplay extends DebuggedTest {
  replay: Replay;
  /** The same test's run for the present text. Undefined if there is none any more. */
  renew(): Promise<TestReplay | undefined>;
}

/** What the session runs: the project's program, or a test in its place. Either follows the text as it is edited. */
export class Debuggee {
  private projectId: number | undefined;
  /** While the text has errors, its last program stays on show, so that the panes don't blink, but must not run. */
  private hasErrors = false;
  private current: TestReplay | undefined;
  /** The main file as it was when the test began. A test runs the assignment's own, so editing it ends the test. */
  private mainText: string | undefined;
  private renewal: Promise<void> | undefined;

  constructor(
    private readonly session: Session,
    private readonly project: Project,
    private readonly emit: Emit,
  ) {
    project.onAssembled(() => this.followProject());
  }

  get test(): DebuggedTest | null {
    return this.current ? { test: this.current.test, finding: this.current.finding } : null;
  }

  async run(goal: Goal): Promise<void> {
    this.project.catchUp();
    while (this.renewal) await this.renewal;
    if (this.hasErrors && this.session.isLoaded)
      throw new Refusal('The program has errors. Fix those under Problems first.');
    await this.session.run(goal);
  }

  /** Starts a test afresh. With a seed, or with no test, it starts the project's program. */
  async reset(seed?: number): Promise<void> {
    const { session, project } = this;
    project.catchUp();
    if (this.current && seed === undefined) return this.debugTest(this.current);
    this.setTest(undefined);
    // The replay of a finding runs the checker's main file, which need not be the one in the editor.
    const { program } = project.assembly;
    if (program && session.isLoaded && program !== session.machine.program) session.load(program, { seed });
    else session.reset(seed);
  }

  /** Stops at a step, or else at the first instruction that has a line. */
  async debugTest(test: TestReplay, step?: number): Promise<void> {
    this.setTest(test);
    this.mainText = this.givenMainText();
    this.session.load(...loadable(test.replay));
    await this.session.start('seeking', (stepper) => enterTest(stepper, test.replay, step));
  }

  leaveTest(): void {
    if (!this.current) return;
    this.setTest(undefined);
    this.session.load(this.project.assembly.program);
  }

  private followProject(): void {
    const { session, project } = this;
    const { program } = project.assembly;
    const isNewProject = project.id !== this.projectId;
    this.projectId = project.id;
    this.hasErrors = !program;
    if (isNewProject) {
      this.setTest(undefined);
      session.load(program);
    } else if (this.current && this.givenMainText() !== this.mainText) this.leaveTest();
    else if (!program) session.pause();
    else if (this.current) this.renewTest(this.current);
    else session.update(program);
  }

  private renewTest(before: TestReplay): void {
    const renewal = before
      .renew()
      .then(async (test) => {
        if (this.renewal !== renewal || this.current !== before || this.hasErrors) return;
        if (!test) return this.leaveTest();
        if (!isEqual(test.replay.inputs, before.replay.inputs)) return this.debugTest(test);
        this.setTest(test);
        if (!this.session.update(...loadable(test.replay)))
          await this.session.start('seeking', (stepper) => enterTest(stepper, test.replay));
      })
      .catch((error) => console.error('The test could not be renewed.', error))
      .finally(() => this.renewal === renewal && (this.renewal = undefined));
    this.renewal = renewal;
  }

  private givenMainText(): string | undefined {
    const { assignment, readSource } = this.project;
    return assignment && !assignment.handIn.includes(assignment.main)
      ? readSource(assignment.main)
      : undefined;
  }

  private setTest(test: TestReplay | undefined): void {
    const before = this.test;
    this.current = test;
    if (!isEqual(before, this.test)) this.emit('debuggedTestChanged', this.test);
  }
}
