/** An event of the program's `DebugExtension`. */
interface EventGoal {
  kind: 'event';
  name: string;
}

/**
 * Where a forward run stops, besides HALT, faults, breakpoints, watchpoints and checks.
 * `end` alone follows the speed setting. `depth` stops once that many calls are in progress.
 */
export type Goal =
  | { kind: 'end' | 'instruction' | 'line' | 'over' | 'out' }
  | EventGoal
  | { kind: 'cursor'; file: string; line: number }
  | { kind: 'address'; byteAddress: number }
  | { kind: 'depth'; depth: number };

/** `breakpoint` is reverse continue: it heeds watchpoints too. */
export type BackwardGoal = { kind: 'instruction' | 'line' | 'breakpoint' } | EventGoal;
