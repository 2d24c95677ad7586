import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { Adventure } from '../../src-main/tiles/dungeon/adventure';
import { generateDungeon } from '../../src-main/tiles/dungeon/generate';
import { betalab, scratchFolder } from '../support/cli';
import { distancesFrom, tilesWhere } from '../tiles/support';
import { HOSTS, openApp } from './support';

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const WALL = 0x2b3350;
const SOLUTION = 0xf0451f;
const FILM_CURSOR = 0x1f4fe0;
const PLAYER_BEACON = 0xffd24d;

async function openStudio(options = {}) {
  const app = await openApp(options);
  const { page } = app;
  await app.showView('Studio');
  const map = page.getByRole('region', { name: 'Map', exact: true });
  const canvas = map.getByRole('application');
  await canvas.waitFor();
  const button = (name) =>
    page
      .getByRole('tabpanel', { name: 'Studio' })
      .or(page.getByRole('banner'))
      .getByRole('button', { name, exact: true });

  async function ask(width, height, seed = 1) {
    await page.getByLabel('Width', { exact: true }).fill(`${width}`);
    await page.getByLabel('Height', { exact: true }).fill(`${height}`);
    await page.getByRole('form', { name: 'Recipe' }).getByLabel('Seed', { exact: true }).fill(`${seed}`);
    await button('Generate').click();
  }

  return {
    ...app,
    map,
    canvas,
    button,
    ask,
    async generate(width, height, seed = 1) {
      await ask(width, height, seed);
      await map.getByText(`${width}×${height}, seed ${seed}`).waitFor();
    },

    /** The fitted maze as text, read from the pixels on screen. */
    async onScreen(width, height) {
      const image = PNG.sync.read(await canvas.screenshot());
      const scale = Math.floor(Math.min((image.width - 32) / width, (image.height - 32) / height, 64));
      const tileAt = (x, y) => {
        const left = Math.floor(image.width / 2 + (x + 0.5 - width / 2) * scale);
        const top = Math.floor(image.height / 2 + (y + 0.5 - height / 2) * scale);
        return (
          { [WALL]: '#', [SOLUTION]: '.' }[image.data.readUIntBE(4 * (top * image.width + left), 3)] ?? ' '
        );
      };
      return Array.from(
        { length: height },
        (_, y) => `${Array.from({ length: width }, (_, x) => tileAt(x, y)).join('')}\n`,
      ).join('');
    },
  };
}

const printed = (line) => betalab(line.split(' ')).stdout;

/** The arrow key for each tile of a shortest way. */
function arrowsBetween(lines, from, to, isOpen) {
  const distances = distancesFrom(lines, to, isOpen);
  const keys = [];
  for (let [x, y] = from, left = distances.get(String(from))!; left > 0; left--) {
    const [key, [dx, dy]] = Object.entries(ARROWS).find(
      ([, [dx, dy]]) => distances.get(`${x + dx},${y + dy}`) === left - 1,
    )!;
    [x, y] = [x + dx, y + dy];
    keys.push(key);
  }
  return keys;
}

test.each(HOSTS)(
  "in the %s host, the Studio shows, solves and exports the command line's maze",
  async (host) => {
    const cwd = scratchFolder();
    const studio = await openStudio({ host, cwd });
    await studio.page.getByLabel('Algorithm', { exact: true }).selectOption('wilson');
    await studio.generate(31, 21, 5);
    const command = 'maze 31 21 --seed 5 --algorithm wilson';
    await expect.poll(() => studio.onScreen(31, 21)).toBe(printed(command));
    await studio.button('Solution').click();
    await expect.poll(() => studio.onScreen(31, 21)).toBe(printed(`${command} --solve`));
    expect(await studio.accessibilityFaults()).toEqual([]);

    for (const format of ['txt', 'png']) {
      await studio.button('Export').click();
      await studio.page.getByLabel('Format', { exact: true }).selectOption(format);
      await studio.choosingPath(join(cwd, `window.${format}`), () =>
        studio.page.getByRole('button', { name: 'Export…' }).click(),
      );
      await studio.page.getByText(new RegExp(`^Saved .*${format}$`)).waitFor();
    }
    betalab(`${command} --solve -o command.png`.split(' '), { cwd });
    const pixelsOf = (name) => PNG.sync.read(readFileSync(join(cwd, name))).data;
    expect(pixelsOf('window.png').equals(pixelsOf('command.png'))).toBe(true);
    expect(readFileSync(join(cwd, 'window.txt'), 'utf8')).toBe(printed(`${command} --solve`));
  },
);

test('films wind both ways, two algorithms compare, and a walk finds the exit', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await studio.ask(20, 11);
  await page.getByRole('alert').getByText('Try 19 or 21').waitFor();
  await studio.generate(21, 11);
  const maze = printed('maze 21 11 --seed 1');

  await studio.button('Watch generation').click();
  const step = page.getByRole('slider', { name: 'Step' });
  // Only a slider that moves pauses the film, and this one may still be at its start.
  await step.press('End');
  await step.press('Home');
  await studio.button('Next step').click();
  // The two openings, the first room, and a passage to the second.
  await expect.poll(async () => (await studio.onScreen(21, 11)).match(/ /g)!.length).toBe(5);
  await studio.button('Play').click();
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expect.poll(() => studio.onScreen(21, 11)).toBe(maze);
  await studio.button('Watch solving').click();
  await step.press('End');
  await expect.poll(() => studio.onScreen(21, 11)).toBe(printed('maze 21 11 --seed 1 --solve'));
  expect(await studio.accessibilityFaults()).toEqual([]);

  await studio.button('Walk').click();
  await page.getByText('Moves: 0').waitFor();
  await page.keyboard.press('ArrowLeft');
  const way = arrowsBetween(maze.split('\n'), [1, 1], [19, 10], (tile) => tile === ' ');
  for (const key of way.filter((_, index) => index % 2 === 0)) await page.keyboard.press(key);
  await page.getByText('without one wrong turn').waitFor();

  await page.getByLabel('Compare with another').check();
  await page.getByRole('region', { name: 'Second map' }).getByRole('heading', { name: 'Prim' }).waitFor();
  const lengths = ['backtracker', 'prim'].map(
    (name) => `${JSON.parse(printed(`maze 21 11 --seed 1 --json --algorithm ${name}`)).solutionLength}`,
  );
  expect(
    await page.getByRole('row', { name: 'Solution length' }).getByRole('cell').allTextContents(),
  ).toEqual(lengths);
});

test('long work shows its progress and can be cancelled, and a large maze zooms in to its tiles', async () => {
  const studio = await openStudio();
  const { page } = studio;
  await page.getByLabel('Algorithm', { exact: true }).selectOption('kruskal');
  await studio.ask(10_001, 10_001);
  const progress = page.getByRole('progressbar', { name: 'Generating' });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await studio.button('Cancel').click();
  await progress.waitFor({ state: 'detached' });
  await studio.map.getByText('61×41').waitFor();

  await studio.generate(1501, 1501);
  expect(await studio.button('Watch generation').isDisabled()).toBe(true);
  const wallShare = async () => {
    const { data } = PNG.sync.read(await studio.canvas.screenshot());
    let walls = 0;
    for (let offset = 0; offset < data.length; offset += 4) if (data.readUIntBE(offset, 3) === WALL) walls++;
    return walls / (data.length / 4);
  };
  expect(await wallShare()).toBe(0);
  for (let presses = 0; presses < 6; presses++) await studio.canvas.press('+');
  await expect.poll(wallShare).toBeCloseTo(0.5, 1);
});

test('a dungeon can be played to its end', async () => {
  const studio = await openStudio({ colorScheme: 'dark' });
  await studio.button('Dungeon').click();
  await studio.generate(30, 12, 4);
  await studio.button('Play').click();
  await studio.page.getByText('Find the stairs').waitFor();
  expect(await studio.accessibilityFaults()).toEqual([]);

  // A twin of the game in the window says when a door or a monster has taken the turn.
  const twin = new Adventure(generateDungeon({ width: 30, height: 12, seed: 4 }), 4);
  const lines = printed('dungeon 30 12 --seed 4').split('\n');
  const [exit] = tilesWhere(lines, (tile) => tile === '<');
  while (twin.state.outcome === 'playing') {
    const [key] = arrowsBetween(lines, [twin.state.x, twin.state.y], exit, (tile) => !'#%'.includes(tile));
    twin.move(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'].indexOf(key));
    await studio.page.keyboard.press(key);
  }
  await studio.page.getByRole('heading', { name: 'You escaped' }).waitFor();
  await studio.page.getByText(`after ${twin.state.turns} turns`).waitFor();
  await studio.page.keyboard.press('Enter');
  await studio.page.getByText('Find the stairs').waitFor();
});

test("the Beta's maze opens in the Studio, unfinished or finished", async () => {
  const studio = await openStudio();
  const { page } = studio;
  await studio.button("The Beta's maze").click();
  await page.getByText('Rooms out of reach of the entrance: 255.').waitFor();

  await studio.showView('Lab');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await studio.button('Run').click();
  await page.getByRole('status', { name: 'Machine', exact: true }).getByText('Halted').waitFor();
  await studio.command("Open the Beta's maze in the Studio");
  await expect.poll(() => studio.onScreen(65, 17)).toMatch(/^#\./);
  const input = await studio.onScreen(65, 17);
  expect(betalab(['verify-maze', '-', '--json'], { input }).json).toMatchObject({
    valid: true,
    findings: [],
  });
  expect(await page.getByText('not perfect').count()).toBe(0);
});

test('a reload keeps the maze, and an export follows the film and the chosen format', async () => {
  const cwd = scratchFolder();
  const studio = await openStudio({ cwd });
  const { page } = studio;
  await studio.generate(21, 11, 7);
  await page.reload();
  await studio.showView('Studio');
  await expect.poll(() => studio.onScreen(21, 11)).toBe(printed('maze 21 11 --seed 7'));
  expect(await page.getByLabel('Width', { exact: true }).inputValue()).toBe('21');

  await studio.button('Watch solving').click();
  await page.getByRole('slider', { name: 'Step' }).press('End');
  for (const typed of ['plain', 'other.png']) {
    await studio.button('Export').click();
    await page.getByLabel('Format', { exact: true }).selectOption('txt');
    await studio.choosingPath(join(cwd, typed), () => page.getByRole('button', { name: 'Export…' }).click());
    await page.getByText(`${typed}.txt`).waitFor();
    expect(readFileSync(join(cwd, `${typed}.txt`), 'utf8')).toBe(printed('maze 21 11 --seed 7 --solve'));
  }

  const shows = async (colour) => {
    const { data } = PNG.sync.read(await studio.canvas.screenshot());
    return data.some((_, offset) => offset % 4 === 0 && data.readUIntBE(offset, 3) === colour);
  };
  await page.getByLabel('Algorithm', { exact: true }).selectOption('binary-tree');
  await studio.generate(2001, 5);
  await studio.button('Watch generation').click();
  await page.getByRole('slider', { name: 'Step' }).fill('700');
  await expect.poll(() => shows(FILM_CURSOR)).toBe(true);

  await studio.button('Dungeon').click();
  await studio.generate(900, 900);
  await studio.button('Play').click();
  await page.getByText('Find the stairs').waitFor();
  await studio.button('Fit').click();
  await expect.poll(() => shows(PLAYER_BEACON)).toBe(true);
});

test.each(HOSTS)(
  "in the %s host, a program's maze is opened, dropped or pasted, and marked",
  async (host) => {
    const broken = ['# #######', '#     # #', '### # ###', '#       #', '#########'].join('\n');
    const cwd = scratchFolder({ 'output.txt': `${printed('maze 9 5 --seed 1')}Next:\n${broken}` });
    const studio = await openStudio({ host, cwd });
    const { page } = studio;
    const verdict = page.getByRole('status', { name: 'Verdict' });
    await studio.choosingPath(join(cwd, 'output.txt'), () => studio.button('Check a maze…').click());
    await verdict.getByText('1 of 2 mazes valid').waitFor();
    await expect.poll(() => studio.map.locator('.mark').allTextContents()).toEqual(['4', '6']);
    const [exit, room] = await Promise.all(
      ['4', '6'].map((text) => studio.map.getByText(text, { exact: true }).boundingBox()),
    );
    expect([exit.x - room.x, exit.y - room.y]).toEqual([0, 3 * 48]);
    expect(await studio.accessibilityFaults()).toEqual([]);

    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, '# #\n#S#\n# #');
    await page.getByText('"S" is neither a wall nor open space').waitFor();
    await page.getByLabel('Other marks of open tiles').fill('S');
    await page.keyboard.press('Enter');
    await verdict.getByText('Valid', { exact: true }).waitFor();

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.txt'));
      return transfer;
    }, broken);
    await page.dispatchEvent('body', 'dragenter', { dataTransfer });
    await page.dispatchEvent('.drop-target', 'drop', { dataTransfer });
    await page.getByRole('heading', { name: 'dropped.txt' }).waitFor();
    await studio.button('Back to the generator').click();
    await studio.map.getByText('61×41').waitFor();
  },
);
