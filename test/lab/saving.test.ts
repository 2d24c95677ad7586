import * as fs from 'node:fs';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAZE_EXAMPLE } from '../../src-main/lab/project';
import { confirmClosing } from '../../src-main/lab/shell/closing';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

// No test can fill a disk, and root may write anywhere, so those two failures are injected.
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, openSync: vi.fn(real.openSync), fsyncSync: vi.fn(real.fsyncSync) };
});

function failing(call, code) {
  vi.mocked(call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  const mend = () => void vi.mocked(call).mockReset();
  onTestFinished(mend);
  return mend;
}

function openProgram(content: string | Buffer = '1\n') {
  const folder = scratchFolder({ 'main.asm': content });
  const path = join(folder, 'main.asm');
  const lab = startLab({ path: folder });
  const main = { projectId: lab.project.id, name: 'main.asm' };
  return { ...lab, folder, path, main, onDisk: () => readFileSync(path, 'utf8') };
}

test('an edit is assembled at once, and reaches the disk only when saved', () => {
  const { edit, project, workspace, onDisk, file, data } = openProgram('1\r\n');
  edit('main.asm', '1\n2\n');
  expect([...project.assembly.program.image]).toEqual([1, 2]);
  expect(onDisk()).toBe('1\r\n');
  project.close();
  expect(readdirSync(join(data, 'drafts'))).toHaveLength(1);

  workspace.save();
  expect(onDisk()).toBe('1\r\n2\r\n');
  expect(file('main.asm').unsaved).toBe(false);
  expect(readdirSync(join(data, 'drafts'))).toEqual([]);
});

test('saving does not reload the program', () => {
  const { edit, project, workspace } = openProgram();
  edit('main.asm', '2\n');
  const { assembly } = project;
  workspace.save();
  workspace.refresh();
  expect(project.assembly).toBe(assembly);
});

test('a character that Windows-1252 lacks turns the file into UTF-8, with a notice', () => {
  const { edit, workspace, onDisk, notices } = openProgram(Buffer.from('| \xe9\r\n', 'latin1'));
  edit('main.asm', '| é →\n');
  workspace.save();
  expect(onDisk()).toBe('| é →\r\n');
  return expect.poll(() => notices.join()).toContain('now UTF-8');
});

test.each([
  ['fsyncSync', 'ENOSPC', 'the disk is full'],
  ['openSync', 'EROFS', 'its folder is read-only'],
  ['openSync', 'EACCES', 'no permission'],
])('when %s fails with %s, the file and the text both stay', (call, code, reason) => {
  const { edit, project, workspace, onDisk, file, folder } = openProgram();
  edit('main.asm', '2\n');
  const mend = failing(fs[call], code);
  expect(() => workspace.save()).toThrow(reason);
  expect(() => project.open(MAZE_EXAMPLE)).toThrow("can't be kept as a draft");
  expect([onDisk(), readdirSync(folder)]).toEqual(['1\n', ['main.asm']]);
  expect(file('main.asm')).toMatchObject({ text: '2\n', unsaved: true });
  mend();
  workspace.save();
  expect(onDisk()).toBe('2\n');
});

describe('a change by another program', () => {
  test('is loaded', async () => {
    const { path, project, file } = openProgram();
    writeFileSync(path, '7\n');
    await expect.poll(() => file('main.asm').text, { timeout: 10_000 }).toBe('7\n');
    expect([...project.assembly.program.image]).toEqual([7]);
  });

  test.each([
    ['keepMine', '2\n'],
    ['revert', '7\n'],
  ])('is never overwritten unasked, and %s settles it', (choice, result) => {
    const { path, edit, workspace, onDisk, main, file } = openProgram();
    edit('main.asm', '2\n');
    writeFileSync(path, '7\n');
    expect(() => workspace.save()).toThrow('changed by another program');
    expect(file('main.asm')).toMatchObject({ text: '2\n', conflict: true });
    workspace[choice](main);
    workspace.save();
    expect([onDisk(), file('main.asm').text]).toEqual([result, result]);
  });

  test('that crosses a keystroke keeps both', () => {
    const { path, workspace, main, file } = openProgram();
    writeFileSync(path, '7\n');
    workspace.refresh();
    workspace.edit({ ...main, text: '12\n', revision: 0 });
    expect(file('main.asm')).toMatchObject({ text: '12\n', conflict: true });
  });

  test('that deletes the file leaves its text to be saved again', () => {
    const { path, workspace, onDisk } = openProgram();
    rmSync(path);
    workspace.save();
    expect(onDisk()).toBe('1\n');
  });

  test('while the lab was closed conflicts with the draft', async () => {
    const { lab, path, edit, data } = openProgram();
    edit('main.asm', '2\n');
    await lab.close();
    writeFileSync(path, '7\n');
    expect(startLab({ data }).file('main.asm')).toMatchObject({ text: '2\n', conflict: true });
  });
});

test('unsaved text outlasts other projects, and its own folder', async () => {
  const { lab, edit, project, workspace, file, folder, data } = openProgram();
  edit('main.asm', '2\n');
  project.openScratch({ title: 'Lesson', files: { 'a.asm': '3' }, mainFile: 'a.asm' });
  edit('a.asm', '4');
  workspace.openRecent(workspace.recent().find((entry) => entry.folder));
  expect(file('main.asm')).toMatchObject({ text: '2\n', unsaved: true });
  expect(workspace.recent()).toMatchObject([{ title: 'Lesson', unsaved: true }]);

  await lab.close();
  rmSync(folder, { recursive: true });
  const again = startLab({ data });
  expect(again.file('main.asm').text).toBe('2\n');
  again.workspace.openRecent(again.workspace.recent()[0]);
  expect(again.file('a.asm').text).toBe('4');
});

test('the example is saved as a copy, over nothing', () => {
  const { edit, workspace, project, file } = startLab();
  const original = file('main.asm').text;
  edit('main.asm', `| mine\n${original}`);
  expect(() => workspace.save()).toThrow('no folder yet');

  const taken = scratchFolder({ 'main.asm': 'my homework' });
  expect(() => workspace.saveInto({ path: taken })).toThrow('already has a different main.asm');
  expect(readdirSync(taken)).toEqual(['main.asm']);

  const folder = join(scratchFolder(), 'copy');
  workspace.saveInto({ path: folder });
  expect(readFileSync(join(folder, 'main.asm'), 'utf8')).toMatch(/^\| mine/);
  expect(project.title).toBe('copy');
  project.open(MAZE_EXAMPLE);
  expect(file('main.asm').text).toBe(original);
});

test.each([
  ['Save', true, '2\n', '2\n'],
  ["Don't save", true, '1\n', '1\n'],
  ['Cancel', false, '1\n', '2\n'],
])('closing with unsaved text: %s', async (choice, closes, saved, nextTime) => {
  const { lab, edit, onDisk, data } = openProgram();
  edit('main.asm', '2\n');
  expect(await confirmClosing(lab.context, { ask: ({ choices }) => choices.indexOf(choice) })).toBe(closes);
  await lab.close();
  expect([onDisk(), startLab({ data }).file('main.asm').text]).toEqual([saved, nextTime]);
});

test("an idle copy of the app leaves another's draft alone", async () => {
  const { lab, edit, data, folder } = openProgram();
  const idle = startLab({ data, path: folder });
  edit('main.asm', '2\n');
  await lab.close();
  idle.workspace.refresh();
  await idle.lab.close();
  expect(startLab({ data }).file('main.asm').text).toBe('2\n');
});
