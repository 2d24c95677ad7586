import type { Page } from 'playwright-core';

export interface Row {
  name: string;
  value: number;
  unit: string;
  note?: string;
}

export interface BenchContext {
  /** The project's folder, and its built command. */
  root: string;
  betalab: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
  report(row: Row): void;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

export function percentile(values: number[], rank: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * rank) / 100))];
}

/** The milliseconds that each of `repeats` calls takes. */
export async function timings(repeats: number, work: (round: number) => unknown): Promise<number[]> {
  const milliseconds = [];
  for (let round = 0; round < repeats; round++) {
    const start = performance.now();
    await work(round);
    milliseconds.push(performance.now() - start);
  }
  return milliseconds;
}

/** The gaps between display refreshes. */
export function frameTimes(page: Page, milliseconds: number): Promise<number[]> {
  return page.evaluate(async (duration) => {
    const times = [await new Promise<number>(requestAnimationFrame)];
    while (times.at(-1)! - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  }, milliseconds);
}
