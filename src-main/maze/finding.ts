import type { Finding } from '../checking/verdict';

/** What the maze's judge adds to a finding. */
export interface MazeFinding extends Finding {
  /** Null for what is found without running. */
  startCell?: number | null;
  /** The cells that it is about. */
  cells?: number[];
}
