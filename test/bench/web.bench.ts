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
async function visit(page, url: string, hasVerdict: boolean) {
  await page.goto(url, { waitUntil: 'commit' });
  const when = async (isShown) => (await page.waitForFunction(isShown)).jsonValue();
  const usable = await when(
    () => document.querySelector('.cm-line') && document.querySelector('canvas') && performance.now(),
  );
  const judged =
    hasVerdict && (await when(() => /of \d+ points/.test(document.body.innerText) && performance.now()));
  return { usable, judged };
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
      visits.push(await visit(page, server.url, assignment !== undefined));
      await page.context().close();
    }
    const bytes = [...server.sent.values()].reduce((sum, weigh) => sum + weigh(), 0);
    report({
      name: `${name}: first load, verdict included, with gzip`,
      value: bytes / 1000,
      unit: 'kB',
      note: `${server.sent.size} files`,
    });
    report({
      name: `${name}: first visit, until usable`,
      value: median(visits.map(({ usable }) => usable)),
      unit: 'ms',
    });
    if (assignment)
      report({
        name: `${name}: first visit, until the verdict`,
        value: median(visits.map(({ judged }) => judged)),
        unit: 'ms',
      });
    server.stop();
  }

  const server = await publish();
  for (const file of WORKLOADS.map((name) => join(root, `test/fixtures/workloads/${name}.asm`))) {
    const page = await newPage();
    await visit(page, server.url, false);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+O')]);
    await chooser.setFiles(file);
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
