/** A stretch of one source line. Lines and columns count from 1; `endColumn` is just past the end. */
export interface Place {
  /** The name by which the main file would include it, with forward slashes. */
  file: string;
  line: number;
  column: number;
  endColumn?: number;
}

/** Supporting detail, such as the other definition or the chain of macros. */
export interface Note {
  message: string;
  place?: Place;
}

/** Replaces the text at `place`. */
export interface QuickFix {
  title: string;
  place: Required<Place>;
  text: string;
}

/** A mistake in a user's program, found while assembling, running or checking it. */
export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  remedy?: string;
  notes?: Note[];
  fix?: QuickFix;
}
