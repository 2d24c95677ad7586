// The web edition in Chromium: its first load, its start, and its speed beside the desktop's.
import { spawnSync } from 'node:child_process';
import { basename, join } from 'node:path';
import { launchChromium } from '../ui/support/browsers';
import { serveSite } from '../ui/support/site';
import { median } from './measure';
import type { BenchContext } from './measure';
import { speedInPage, speedInWindow } from './workload-speeds';

const VISITS = 3;
const WORKLOADS = ['fibonacci', 'random-walk', 'sieve'];

/** Milliseconds from the start of the navigation until the source and a picture show, and until the verdict does. */
async function visit(page, { url, sent }, hasVerdict: boolean) {
  sent.clear();
  await page.goto(url, { waitUntil: 'commit' });
  const when = async (isShown) => (await page.waitForFunction(isShown)).jsonValue();
  const usable = await when(
    () => document.querySelector('.cm-line') && document.querySelector('canvas') && performance.now(),
  );
  const early = [...sent.values()];
  const judged =
    hasVerdict &&
    (await when(() => /\d \/ \d|Cut-off cells/.test(document.body.innerText) && performance.now()));
  const kilobytes = (files) => files.reduce((sum, weigh) => sum + weigh(), 0) / 1000;
  return { usable, judged, earlyKilobytes: kilobytes(early), kilobytes: kilobytes([...sent.values()]) };
}

export async function run(context: BenchContext) {
  const { root, betalab, scratch, report } = context;
  const browser = await launchChromium();
  const newPage = async () =>
    (await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' })).newPage();
  async function publish(...assignments: string[]) {
    const folder = join(scratch, `site-${assignments}`);
    spawnSync(process.execPath, [betalab, 'site', ...assignments, '-o', folder]);
    return serveSite(folder);
  }

  for (const assignment of [undefined, 'maze', 'sorting']) {
    const name = assignment ?? 'the demonstration';
    const server = await publish(...(assignment ? [assignment] : []));
    const visits = [];
    for (let round = 0; round < VISITS; round++) {
      const page = await newPage();
      visits.push(await visit(page, server, assignment !== undefined));
      await page.context().close();
    }
    const row = (what, key, unit) =>
      report({ name: `${name}, first visit: ${what}`, value: median(visits.map((each) => each[key])), unit });
    row('with gzip, until usable', 'earlyKilobytes', 'kB');
    row('until usable', 'usable', 'ms');
    if (assignment) row('with gzip, until the verdict', 'kilobytes', 'kB');
    if (assignment) row('until the verdict', 'judged', 'ms');
    server.stop();
  }

  const server = await publish();
  for (const file of WORKLOADS.map((name) => join(root, `test/fixtures/workloads/${name}.asm`))) {
    const page = await newPage();
    page.on('filechooser', (chooser) => chooser.setFiles(file));
    await visit(page, server, false);
    await page.keyboard.press('Control+o');
    await page.getByRole('textbox', { name: basename(file) }).waitFor();
    const speed = await speedInPage(page);
    await page.context().close();
    const share = speed / (await speedInWindow('electron', file, context));
    report({
      name: `${basename(file, '.asm')}: web edition`,
      value: speed / 1e6,
      unit: 'M instructions/s',
      note: `${Math.round(100 * share)}% of the desktop`,
    });
  }
  server.stop();
  await browser.close();
}
