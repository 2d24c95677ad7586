/** One line of steps as its author wrote it, and where. Lines count from 1. */
export interface WrittenStep {
  text: string;
  file: string;
  line: number;
}
