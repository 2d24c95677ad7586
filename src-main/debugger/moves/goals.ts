/**
 * Where a forward run stops, besides HALT, faults, breakpoints, watchpoints and checks.
 * `end` alone follows the speed setting. `depth` stops once that many calls are in progress.
 */
export type Goal =
  | { kind: 'end' | 'instruction' | 'line' | 'over' | 'out' | 'door' }
  | { kind: 'cursor'; file: string; line: number }
  | { kind: 'address'; byteAddress: number }
  | { kind: 'depth'; depth: number };

/** `breakpoint` is reverse continue: it heeds watchpoints too. */
export type BackwardGoal = 'instruction' | 'line' | 'door' | 'breakpoint';
