export const ExitCode = {
  Success: 0,
  /** The user's program, maze or submission is wrong. */
  Wrong: 1,
  /** Bad usage, or a file that can't be read or written. */
  Usage: 2,
} as const;
