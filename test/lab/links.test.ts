import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { str as checksumOf } from 'crc-32';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { betalab, ROOT, scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';
import { stateOf } from '../support/programs';

const PROGRAM = '.include beta.uasm\n| déjà 😀\nloop: RANDOM() ADD(R0, R1, R1)\n.include more.asm\n';
const FILES = { 'main.asm': PROGRAM, 'more.asm': 'BR(loop)\n', 'diary.asm': '| not included' };

async function sender() {
  const lab = startLab({ path: scratchFolder(FILES) });
  await lab.debug.seek({ step: 10 });
  lab.debug.setRegister({ register: 1, value: 7 });
  await lab.debug.seek({ step: 500 });
  lab.workspace.setProjectSetting({ projectId: lab.project.id, key: 'breakpoints', value: [{ line: 3 }] });
  return { ...lab, link: `https://example.org/lab/${await lab.links.fragment()}` };
}

test("a link brings back the very moment, and leaves the reader's work alone", async () => {
  const sent = await sender();
  const folder = scratchFolder({ 'main.asm': '1\n' });
  const reader = startLab({ path: folder });
  reader.edit('main.asm', '2\n');
  await reader.links.open({ link: ` <${sent.link.replace(/.{70}/g, '$&\r\n')}>.` });

  expect(stateOf(reader.lab.context.session.machine)).toEqual(stateOf(sent.lab.context.session.machine));
  expect(reader.file('main.asm').text).toBe(PROGRAM);
  expect(reader.workspace.project().otherFiles).toEqual([]);
  expect(reader.workspace.projectSettings()).toEqual({ breakpoints: [{ line: 3 }] });

  reader.edit('main.asm', 'HALT()');
  await reader.links.open({ link: sent.link });
  expect(reader.file('main.asm').text).toBe(PROGRAM);
  expect(reader.workspace.recent().filter(({ unsaved }) => unsaved)).toHaveLength(2);
  expect(readFileSync(join(folder, 'main.asm'), 'utf8')).toBe('1\n');
});

test('a damaged, cut, newer or huge link is refused, and opens nothing', async () => {
  const { link, links, project } = await sender();
  const { id } = project;
  const packed = Buffer.from(deflateSync(new Uint8Array(50 * 2 ** 20))).toString('base64url');
  for (const [bad, reason] of [
    [link.slice(0, -5), /damaged or cut short/],
    [link.replace(/.(?=.{40}$)/, (character) => (character === 'A' ? 'B' : 'A')), /damaged or cut short/],
    ['#moment=', /damaged or cut short/],
    ['https://example.org/', /no link to a moment/],
    [link.replace('=1.', '=2.'), /newer Beta Lab/],
    [`#moment=1.0.${'A'.repeat(300_000)}`, /holds more/],
    [`#moment=1.${(checksumOf(packed) >>> 0).toString(36)}.${packed}`, /holds more/],
  ]) {
    await expect(links.open({ link: bad })).rejects.toThrow(reason);
  }
  expect(project.id).toBe(id);
});

test("a test's run travels with its assignment, but a reference never does", async () => {
  const folder = join(scratchFolder(), 'sorting');
  betalab(['new', folder, '--assignment', 'sorting']);
  const [student, assistant] = [startLab({ path: folder }), startLab()];
  const { name } = student.project.assignment.tests.at(-1);
  await student.grading.debugTest({ test: name });
  await student.debug.run({ kind: 'instruction' });
  await assistant.links.open({ link: await student.links.fragment() });
  expect(assistant.grading.debuggedTest().test).toBe(name);
  expect(stateOf(assistant.lab.context.session.machine)).toEqual(
    stateOf(student.lab.context.session.machine),
  );

  const lecturers = scratchFolder();
  cpSync(join(ROOT, 'assets/assignments/sorting'), lecturers, { recursive: true });
  await expect(startLab({ path: lecturers }).links.fragment()).rejects.toThrow('private/sort.asm');
});
