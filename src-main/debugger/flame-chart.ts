import type { Recording } from './history/recording';
import { nameOfAddress } from './naming';

/** A stretch of the run, from one step up to another, that a procedure was in progress for. */
export interface FlameSpan {
  name: string;
  /** 0 is the outermost. A procedure that calls itself takes one row. */
  row: number;
  from: number;
  to: number;
}

/** Joins the samples of the call stack into spans. A call between two samples is missed. */
export function flameChartOf({ depths, machine, lastStep }: Recording): FlameSpan[] {
  const { stacks, stepsPerSample } = depths;
  const names = new Map<number, string>();
  const spans: FlameSpan[] = [];
  let open: FlameSpan[] = [];
  stacks.forEach((entries, index) => {
    const [from, to] = [index * stepsPerSample, Math.min(lastStep, (index + 1) * stepsPerSample)];
    let goesOn = true;
    open = entries.map((entry, row) => {
      const name = names.get(entry) ?? nameOfAddress(machine.program, 4 * entry);
      names.set(entry, name);
      goesOn &&= open[row]?.name === name;
      if (goesOn) return Object.assign(open[row], { to });
      spans.push({ name, row, from, to });
      return spans[spans.length - 1];
    });
  });
  return spans;
}
