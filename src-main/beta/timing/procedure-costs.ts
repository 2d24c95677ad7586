import { MEMORY_WORDS } from '../architecture';
import { MOST_RECORDED_CALLS } from '../machine/call-stack';

export interface ProcedureCost {
  /** The word index of its first instruction, or null for the code outside any call. */
  entry: number | null;
  calls: number;
  /** In its own instructions. */
  own: number;
  /** With what it calls. A recursive call is not counted again. */
  total: number;
}

export interface ProcedureCostsState {
  rows: Float64Array;
  stack: Int32Array;
  depth: number;
  ownSince: number;
}

// A row of numbers for each procedure that has been called. The first is for the code outside any call.
const [ENTRY, CALLS, OWN, TOTAL, ACTIVE, ENTERED_AT, ROW_LENGTH] = [0, 1, 2, 3, 4, 5, 6];

/** Shares out a rising total among the procedures of a run, as the call depth changes. */
export class ProcedureCosts {
  private readonly rows = new Float64Array(ROW_LENGTH * (MEMORY_WORDS + 1));
  private rowsEnd = 0;
  private readonly rowOfEntry = new Int32Array(MEMORY_WORDS);
  /** The row of each call in progress, after the first row's. */
  private readonly stack = new Int32Array(MOST_RECORDED_CALLS + 1);
  private level = 0;
  /** The machine's call depth, which is one ahead of `level` from a call until its first instruction. */
  private depth = 0;
  private ownSince = 0;

  reset(): void {
    this.restore({ rows: new Float64Array(ROW_LENGTH), stack: new Int32Array(1), depth: 0, ownSince: 0 });
  }

  /** The run goes on at this word. */
  reach(wordIndex: number, total: number): void {
    if (this.depth > this.level) this.enter(wordIndex, total);
  }

  /** The run is now this many calls deep. Calls that have no record count toward the deepest that has. */
  settle(callDepth: number, total: number): void {
    this.depth = callDepth < MOST_RECORDED_CALLS ? callDepth : MOST_RECORDED_CALLS;
    while (this.level > callDepth) this.leave(total);
  }

  /** A kernel has switched to a process that is in these calls. They were counted when they were made. */
  resume(entries: number[], total: number): void {
    this.settle(0, total);
    for (const entry of entries) {
      this.enter(entry, total);
      this.rows[this.stack[this.level] + CALLS]--;
    }
  }

  private enter(entry: number, total: number): void {
    const { rows } = this;
    const row = this.rowOfEntry[entry] || this.addRow(entry);
    rows[this.stack[this.level] + OWN] += total - this.ownSince;
    this.ownSince = total;
    this.stack[++this.level] = row;
    rows[row + CALLS]++;
    if (rows[row + ACTIVE]++ === 0) rows[row + ENTERED_AT] = total;
  }

  private leave(total: number): void {
    const { rows } = this;
    const row = this.stack[this.level--];
    rows[row + OWN] += total - this.ownSince;
    this.ownSince = total;
    if (--rows[row + ACTIVE] === 0) rows[row + TOTAL] += total - rows[row + ENTERED_AT];
  }

  private addRow(entry: number): number {
    const row = (this.rowOfEntry[entry] = this.rowsEnd);
    this.rowsEnd += ROW_LENGTH;
    this.rows.fill(0, row, this.rowsEnd)[row + ENTRY] = entry;
    return row;
  }

  /** Calls that are still in progress count as far as they have got. */
  report(total: number): ProcedureCost[] {
    const { rows } = this;
    return Array.from({ length: this.rowsEnd / ROW_LENGTH }, (_, index) => {
      const row = index * ROW_LENGTH;
      const own = rows[row + OWN] + (row === this.stack[this.level] ? total - this.ownSince : 0);
      if (row === 0) return { entry: null, calls: 0, own, total };
      const unfinished = rows[row + ACTIVE] > 0 ? total - rows[row + ENTERED_AT] : 0;
      return {
        entry: rows[row + ENTRY],
        calls: rows[row + CALLS],
        own,
        total: rows[row + TOTAL] + unfinished,
      };
    });
  }

  save(): ProcedureCostsState {
    const { depth, ownSince } = this;
    return {
      rows: this.rows.slice(0, this.rowsEnd),
      stack: this.stack.slice(0, this.level + 1),
      depth,
      ownSince,
    };
  }

  restore({ rows, stack, depth, ownSince }: ProcedureCostsState): void {
    for (let row = ROW_LENGTH; row < this.rowsEnd; row += ROW_LENGTH)
      this.rowOfEntry[this.rows[row + ENTRY]] = 0;
    for (let row = ROW_LENGTH; row < rows.length; row += ROW_LENGTH) this.rowOfEntry[rows[row + ENTRY]] = row;
    this.rows.set(rows);
    this.rowsEnd = rows.length;
    this.stack.set(stack);
    this.level = stack.length - 1;
    this.depth = depth;
    this.ownSince = ownSince;
  }
}
