// The Lab view as a user feels it, in both hosts. Every figure is taken inside the page.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { ENDLESS_LOOP, labPage } from '../ui/lab-page';
import { HOSTS, launchApp } from '../ui/support/app';
import { latency, STATUS } from './latency';
import { frameTimes, median, percentile } from './measure';
import type { BenchContext } from './measure';

/** Goes up and down between 256 and 260 calls for ever, with frames as large as a maze solution's. */
const DEEP_STACK = `.include beta.uasm
  CMOVE(stack, SP) CMOVE(260, R1)
descend:
  PUSH(LP) PUSH(BP) MOVE(SP, BP) ALLOCATE(8) PUSH(R1)
  SUBC(R1, 1, R1) BEQ(R1, ascend)
again:
  PUSH(R1) PUSH(R1) PUSH(R1) PUSH(R1) PUSH(R1) CALL(descend, 5)
  CMPEQC(R1, 4, R2) BT(R2, again)
ascend:
  POP(R1) MOVE(BP, SP) POP(BP) POP(LP) RTN()
stack: STORAGE(8000)
`;

const VERDICT = '[aria-label^=Verdict]';

/** Types words at the end of the open file. Each is an error until its last key, which brings a verdict. */
async function typingDelays(page: Page) {
  const { keyboard } = page;
  await page.locator('.cm-content').press('ControlOrMeta+End');
  const [errors, verdicts] = [[], []];
  for (let round = 0; round < 5; round++) {
    await keyboard.press('Enter');
    await page.waitForTimeout(400);
    errors.push(await latency(page, 'keydown', '.status-bar', /Can’t run yet/, () => keyboard.press('q')));
    await keyboard.press('Backspace');
    // A new word each time, so that no earlier verdict can be used again.
    await keyboard.insertText(`LONG(${round}`);
    await page.locator(VERDICT, { hasText: 'Has errors' }).waitFor();
    await page.waitForTimeout(200);
    verdicts.push(
      await latency(page, 'keydown', VERDICT, /^(?!Checking|Has errors)/, () => keyboard.press(')')),
    );
  }
  return { errors, verdicts };
}

export async function run(context: BenchContext) {
  const { root, betalab, scratch, report } = context;
  function folderWith(name: string, source: string) {
    mkdirSync(join(scratch, name), { recursive: true });
    writeFileSync(join(scratch, name, 'main.asm'), source);
    return join(scratch, name);
  }

  for (const host of HOSTS) {
    const reportFrames = (name: string, gaps: number[]) =>
      report({
        name: `${host}: ${name}`,
        value: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
        unit: 'fps',
        note: `99th percentile ${percentile(gaps, 99).toFixed(0)} ms`,
      });
    const reportDelays = (name: string, delays: number[]) =>
      report({
        name: `${host}: ${name}`,
        value: median(delays),
        unit: 'ms',
        note: `worst ${Math.max(...delays).toFixed(0)} ms`,
      });

    async function inApp(
      path: string | undefined,
      work: (page: Page, lab: ReturnType<typeof labPage>) => Promise<void>,
    ) {
      const app = await launchApp({ host, path });
      try {
        await labPage(app.page).until('Ready');
        await app.page.waitForTimeout(1500);
        await work(app.page, labPage(app.page));
      } finally {
        await app.close();
      }
    }

    await inApp(undefined, async (page, lab) => {
      await lab.setSeed(42);
      await lab.button('Run').click();
      reportFrames('the maze at the default speed', await frameTimes(page, 4000));
      await page.getByRole('button', { name: 'Enlarge Memory view' }).click();
      reportFrames('the same, with the memory view enlarged', await frameTimes(page, 3000));
      await page.keyboard.press('F4');
      await lab.until('Halted');

      const { x, y, width } = (await lab.timeline.boundingBox())!;
      await page.mouse.move(x + width / 2, y + 10);
      await page.mouse.down();
      const seeks = [];
      for (let move = 1; move <= 20; move++) {
        // Text follows a continuous drag only ten times a second.
        await page.waitForTimeout(120);
        const shown = await page.locator('.timeline .steps strong').innerText();
        const drag = () => page.mouse.move(x + width * ((move * 0.382) % 1), y + 10);
        seeks.push(
          await latency(page, 'pointermove', '.timeline .steps strong', new RegExp(`^(?!${shown}$)`), drag),
        );
      }
      reportDelays('a drag on the timeline, until the panes follow', seeks);
      const [gaps] = await Promise.all([frameTimes(page, 2000), page.mouse.move(x, y + 10, { steps: 120 })]);
      reportFrames('dragging the timeline', gaps);
      await page.mouse.up();
    });

    for (const name of readdirSync(join(root, 'assets/assignments'))) {
      const shipped = join(root, 'assets/assignments', name);
      const folder = join(scratch, `${host}-${name}`);
      execFileSync(process.execPath, [betalab, 'new', folder, '--assignment', name], { stdio: 'ignore' });
      await inApp(folder, async (page) => {
        const goal = `goal ${name === 'maze' ? 100 : 300} ms`;
        const skeleton = await typingDelays(page);
        reportDelays(`${name}: a keystroke, until its error shows`, skeleton.errors);
        reportDelays(`${name}: a keystroke, until the skeleton's verdict shows (${goal})`, skeleton.verdicts);

        await page.keyboard.press('ControlOrMeta+S');
        await page.getByRole('img', { name: 'unsaved' }).waitFor({ state: 'detached' });
        for (const file of readdirSync(join(shipped, 'private')).filter((file) => file.endsWith('.asm')))
          copyFileSync(join(shipped, 'private', file), join(folder, file));
        await page.locator(`${VERDICT}.success`).waitFor();
        const solution = await typingDelays(page);
        reportDelays(
          `${name}: a keystroke, until the reference's verdict shows (${goal})`,
          solution.verdicts,
        );
      });
    }

    await inApp(folderWith('deep', DEEP_STACK), async (page, lab) => {
      await lab.button('Run').click();
      await lab
        .pane('Timeline')
        .getByText(/^2[56]\d$/)
        .waitFor();
      reportFrames('256 stack frames, running', await frameTimes(page, 3000));
      await lab.pane('Stack').hover();
      const scrolling = setInterval(() => void page.mouse.wheel(0, 200), 30);
      reportFrames('256 stack frames, running and scrolling', await frameTimes(page, 2000));
      clearInterval(scrolling);
      await lab.setSpeed('flat out');
      reportFrames('256 stack frames, flat out', await frameTimes(page, 3000));
    });

    await inApp(folderWith('endless', ENDLESS_LOOP), async (page, lab) => {
      await lab.setSpeed('flat out');
      await lab.button('Run').click();
      reportFrames('an endless loop, flat out', await frameTimes(page, 3000));
      const pauses = [];
      for (let round = 0; round < 10; round++) {
        pauses.push(await latency(page, 'keydown', STATUS, /Paused/, () => page.keyboard.press('F6')));
        await page.keyboard.press('F5');
        await lab.until('Running');
        await page.waitForTimeout(200);
      }
      reportDelays('Pause during an endless loop', pauses);
    });
  }
}
