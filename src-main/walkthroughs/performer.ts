import type { Assignment } from '../assignment/assignment';
import type { Program } from '../beta/program';
import type { AssembleLine } from '../script/assemble-line';
import { CallWatch } from '../script/call-watch';
import { seededDraws } from '../script/draws';
import { Interpreter } from '../script/interpreter';
import type { Surroundings } from '../script/interpreter';
import { layoutIn, roomForSteps } from '../script/layout';
import { DEFAULT_ARRAY_WORDS } from '../script/limits';
import type { Needs } from '../script/needs';
import { bothPipelines } from '../script/pipelines';
import type { ReferenceValues } from '../script/reference-values';
import { WorkMeter } from '../script/scope';
import { MOST_RECORDED_INSTRUCTIONS, RecordingRunner, repeatableSetup } from './recording-runner';
import { emptyStaging } from './staging';
import type { Staging } from './staging';

/** The last stretch of a step, to be run slowly enough to watch. */
export interface Showing {
  fromStep: number;
  /** How far the timeline reached when it began. */
  fromLastStep: number;
  seconds: number;
}

/** What a walkthrough's steps are performed on. */
export interface Production {
  /** With call sites, if the steps need memory of their own. */
  program: Program;
  assembled: Program;
  assembleLine: AssembleLine;
  assignment?: Assignment;
  /** The address from which the steps may use memory. */
  start: number;
  seed: number;
  needs: Needs;
  reference?: ReferenceValues;
}

/** The interpreter of a walkthrough: it also has an audience, and can start over. */
export class Performer extends Interpreter {
  declare readonly surroundings: Surroundings & { runner: RecordingRunner };
  /** Of the step in progress. */
  staging: Staging = emptyStaging();
  showing: Showing | undefined;

  constructor(private readonly production: Production) {
    const { assignment, start, seed, needs, assembleLine, reference, program } = production;
    const arrayWords = needs.arrays ? (assignment?.memory.arrayWords ?? DEFAULT_ARRAY_WORDS) : 0;
    super({
      ...freshRun(production),
      declarations: assignment ?? { globals: [], records: {} },
      draw: seededDraws(seed),
      meter: new WorkMeter(),
      layout: () => layoutIn(roomForSteps(production.assembled, start), arrayWords),
      assembleLine,
      budget: MOST_RECORDED_INSTRUCTIONS,
      ownFiles: assignment?.handIn ?? program.sourceMap.files,
      reference,
    });
  }

  override get runner(): RecordingRunner {
    return this.surroundings.runner;
  }

  get viewIds(): string[] {
    return this.production.assignment?.views.map(({ id }) => id) ?? [];
  }

  beginScene(): void {
    this.staging = emptyStaging();
    this.showing = undefined;
    this.runner.isFrozen = false;
  }

  /** Names and definitions stay, but arrays are gone with the memory that held them. */
  restart(): void {
    this.runner.refuseIfFrozen();
    Object.assign(this.surroundings, freshRun(this.production));
    if (this.callWatch) this.runner.observe(this.callWatch);
    for (const name of this.arrayNames) this.names.delete(name);
    for (const state of [this.arrayNames, this.earlierArrays, this.rules, this.kept]) state.clear();
    this.arrayBytes = this.outputPassed = 0;
  }
}

function freshRun(production: Production): { runner: RecordingRunner; callWatch: CallWatch | undefined } {
  const { program, assembled, seed, assignment, needs } = production;
  const globals = assignment?.globals.map(({ register }) => register) ?? [];
  const setup = { ...repeatableSetup(seed), timingModels: needs.pipelines ? bothPipelines() : [] };
  const runner = new RecordingRunner(program, setup, {
    assembled,
    globals,
    exempt: assignment?.exempt ?? [],
  });
  return { runner, callWatch: needs.watchedLabels && new CallWatch(runner.machine, needs.watchedLabels) };
}
