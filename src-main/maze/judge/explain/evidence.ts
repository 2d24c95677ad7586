import { Evidence } from '../../../checking/explain/evidence';
import type { Cause, Incident } from '../../../checking/explain/evidence';
import type { RunSetup } from '../../../checking/run-log';
import type { Finding } from '../../../checking/verdict';
import type { MazeFinding } from '../../finding';
import type { MazeRun, MazeRunner } from '../runner';
import type { MazeSolution } from '../solution';
import type { Start } from '../starts';
import { evidentMoves, movesOf } from './moves';
import type { SearchMove } from './moves';

export type MazeIncident = Incident & Pick<MazeFinding, 'cells'>;
export type MazeCause = Cause & Pick<MazeFinding, 'cells'>;

/** All that is known of one run, with the route that its search took. */
export class MazeEvidence extends Evidence<MazeRun> {
  declare readonly solution: MazeSolution;
  /** All of the search's moves, or none if they can't be told. */
  readonly moves: SearchMove[];
  /** Those, or else the few that are evident in any solution. */
  readonly someMoves: SearchMove[];

  constructor(runner: MazeRunner, start: Start, setup: RunSetup = {}) {
    const { harness, replays } = runner;
    super({ harness, replays, setup, play: (runSetup) => runner.run(start, runSetup) }, runner.callStep);
    this.moves = movesOf(this.trace, this.run);
    this.someMoves = this.moves.length > 0 ? this.moves : evidentMoves(this.run);
  }

  override toFinding(incident: MazeIncident, severity?: Finding['severity']): MazeFinding {
    const { startCell } = this.run;
    return { ...super.toFinding(incident, severity), startCell, input: [`start cell ${startCell}`] };
  }
}
