// Opening the shipped walkthroughs and moving through them, in the main process.
import { Session } from '../../src-main/debugger/session';
import { readWalkthrough } from '../../src-main/lab/walkthroughs/library';
import { NodeFiles } from '../../src-main/platform/node/files';
import type { Walkthrough } from '../../src-main/walkthroughs/load';
import { Player } from '../../src-main/walkthroughs/player';
import { SHIPPED_WALKTHROUGHS } from '../../src-main/walkthroughs/shipped';
import { median, timings } from './measure';
import type { BenchContext } from './measure';

export async function run({ report }: BenchContext) {
  const walkthroughs: Walkthrough[] = [];
  const openings = await timings(SHIPPED_WALKTHROUGHS.length, async (index) => {
    const source = { shipped: SHIPPED_WALKTHROUGHS[index] };
    walkthroughs.push((await readWalkthrough(source, new NodeFiles())) as Walkthrough);
  });

  const [nexts, backs]: number[][] = [[], []];
  for (const walkthrough of walkthroughs) {
    const player = new Player(new Session(), walkthrough);
    const { length } = walkthrough.scenes;
    nexts.push(...(await timings(length, (index) => player.goTo(index, false))));
    backs.push(...(await timings(length - 1, (index) => player.goTo(length - 2 - index, false))));
  }

  for (const [name, delays] of Object.entries({ 'read and rehearse': openings, Next: nexts, Back: backs }))
    report({ name, value: median(delays), unit: 'ms', note: `worst ${Math.max(...delays).toFixed(0)} ms` });
}
