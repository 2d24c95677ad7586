import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { confirmClosing } from '../../src-main/lab/shell/closing';
import { DEMONSTRATION } from '../../src-main/maze/demonstration';
import { filesInTheWay } from '../../src-main/workspace/outputs';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

// No test can fill a disk, and root may write anywhere, so such failures are injected.
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    openSync: vi.fn(real.openSync),
    fsyncSync: vi.fn(real.fsyncSync),
    renameSync: vi.fn(real.renameSync),
    realpathSync: Object.assign((path) => real.realpathSync(path), {
      native: vi.fn(real.realpathSync.native),
    }),
  };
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
  expect(() => project.open(DEMONSTRATION)).toThrow("can't be kept as a draft");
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
  project.open({ title: 'Lesson', files: { 'a.asm': '3' }, mainFile: 'a.asm' });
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
  project.open(DEMONSTRATION);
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

test('a save waits while a scanner holds the file', () => {
  const { edit, workspace, onDisk } = openProgram();
  edit('main.asm', '2\n');
  for (const code of ['EPERM', 'EBUSY', 'EACCES'])
    vi.mocked(fs.renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  workspace.save();
  expect(onDisk()).toBe('2\n');
});

test("a drive that can't tell real paths still opens and saves", () => {
  const [folder, data] = [scratchFolder({ 'main.asm': '1\n' }), scratchFolder()];
  failing(fs.realpathSync.native, 'EISDIR');
  const { edit, workspace } = startLab({ root: folder, data });
  edit('main.asm', '2\n');
  workspace.save();
  expect(readFileSync(join(folder, 'main.asm'), 'utf8')).toBe('2\n');
});

test('a text follows its file to a new name, edits and all, and a deleted file is told of', async () => {
  const { edit, workspace, folder, path, notices } = openProgram();
  writeFileSync(join(folder, 'backup.asm'), '1\n');
  edit('main.asm', '2\n');
  renameSync(path, join(folder, 'new.asm'));
  workspace.save();
  expect(workspace.project()).toMatchObject({
    mainFile: 'new.asm',
    files: [{ name: 'new.asm', unsaved: false }],
  });
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['1\n', '2\n']);
  rmSync(join(folder, 'new.asm'));
  workspace.refresh();
  await expect.poll(() => notices.join()).toMatch(/main.asm was renamed to new.asm.*new.asm was deleted/);
});

test('another folder gets the unopened files too, and the settings', () => {
  const others = { 'other.asm': '2\r\n', 'report.pdf': '%PDF\0', 'notes/week 1.txt': 'x' };
  const folder = scratchFolder({ 'main.asm': '1', '.git/config': '', ...others });
  const { edit, workspace, project } = startLab({ path: folder });
  edit('main.asm', '3');
  workspace.setProjectSetting({ projectId: project.id, key: 'breakpoints', value: [1] });
  expect(() => workspace.saveInto({ path: scratchFolder({ 'Report.pdf': 'other' }) })).toThrow(
    'different Report.pdf',
  );

  const copy = join(folder, 'copy');
  workspace.saveInto({ path: copy });
  expect(readdirSync(copy).sort()).toEqual(['main.asm', 'notes', 'other.asm', 'report.pdf']);
  for (const [name, text] of Object.entries({ ...others, 'main.asm': '3' }))
    expect(readFileSync(join(copy, name), 'utf8')).toBe(text);
  expect(workspace.projectSettings()).toEqual({ breakpoints: [1] });
});

describe('two running copies', () => {
  test('each keep their own draft', async () => {
    const first = openProgram();
    const second = startLab({ data: first.data, path: first.folder });
    first.edit('main.asm', 'first');
    second.edit('main.asm', 'second');
    await Promise.all([first.lab.close(), second.lab.close()]);

    const { file, workspace, notices } = startLab({ data: first.data });
    const texts = [file('main.asm').text];
    expect(notices.join()).toContain('different unsaved text');
    expect(workspace.recent()).toHaveLength(1);
    workspace.openRecent(workspace.recent()[0]);
    expect([...texts, file('main.asm').text].sort()).toEqual(['first', 'second']);
    expect(workspace.recent()).toHaveLength(1);
  });

  test('lose nothing when one drops a draft that the other still has', async () => {
    const first = openProgram();
    first.edit('main.asm', 'first');
    first.project.close();
    const second = startLab({ data: first.data, path: first.folder });
    second.workspace.revert({ projectId: second.project.id, name: 'main.asm' });
    await second.lab.close();
    await first.lab.close();
    expect(startLab({ data: first.data }).file('main.asm').text).toBe('first');
  });

  test("keep each other's settings", async () => {
    const first = openProgram();
    const second = startLab({ data: first.data, path: first.folder });
    for (const [key, { shell, workspace, project }] of Object.entries({ first, second })) {
      shell.setPreference({ key, value: 1 });
      workspace.setProjectSetting({ projectId: project.id, key, value: 2 });
    }
    await Promise.all([first.lab.close(), second.lab.close()]);
    const { preferences, workspace } = startLab({ data: first.data });
    expect([preferences, workspace.projectSettings()]).toEqual([
      { first: 1, second: 1 },
      { first: 2, second: 2 },
    ]);
  });
});

test("an example's unsaved text is back after a crash, however the lab is started", async () => {
  const { project, edit, data, folder } = openProgram();
  project.open({ title: 'Lesson', files: { 'a.asm': '3' }, mainFile: 'a.asm' });
  edit('a.asm', '4');
  await expect.poll(() => project.draftId).toBeDefined();
  for (const path of [folder, undefined]) expect(startLab({ data, path }).file('a.asm').text).toBe('4');
  const elsewhere = startLab({ data, path: scratchFolder({ 'b.asm': '' }) });
  expect([elsewhere.project.mainFile, elsewhere.notices.join()]).toEqual([
    'b.asm',
    expect.stringContaining('Lesson is kept'),
  ]);
});

test('the settings and drafts of 0.1.0 open whole', () => {
  const folder = scratchFolder({ 'main.asm': '1', 'other.asm': '2' });
  const origin = { folder, mainFile: 'other.asm' };
  const key = createHash('sha256').update(JSON.stringify(folder)).digest('hex').slice(0, 16);
  const data = scratchFolder({
    'settings.json': JSON.stringify({
      version: 1,
      lastProject: key,
      recent: [origin],
      preferences: { zoom: 2 },
    }),
    [`drafts/${key}.json`]: JSON.stringify({
      version: 1,
      origin,
      texts: [{ name: 'other.asm', text: '3', base: '2' }],
    }),
  });
  const { file, project, preferences } = startLab({ data });
  expect([project.mainFile, preferences]).toEqual(['other.asm', { zoom: 2 }]);
  expect(file('other.asm')).toMatchObject({ text: '3', unsaved: true, conflict: false });
});

test("a file that the user adds is theirs, so a hand-out's update can't replace it", () => {
  const path = scratchFolder({ 'main.asm': '1' });
  const { workspace, lab } = startLab({ path });
  workspace.addFiles({ path: scratchFolder({ 'main.asm': '2' }), force: true });
  expect(workspace.project().files[0].text).toBe('2');
  expect(filesInTheWay(lab.context.files, path, ['main.asm'])).toEqual(['main.asm']);
});
