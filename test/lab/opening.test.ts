import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MODEL_SOLUTION } from '../support/maze';
import { betalab, canLink, scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

const PROGRAM = '.include beta.uasm\nHALT()\n';

test('the first launch has the example, assembled', () => {
  const { project, file } = startLab();
  expect(project.folder).toBeUndefined();
  expect(project.assembly.program.labels.has('visit__')).toBe(true);
  expect(file('main.asm').text).toContain('A random perfect maze');
});

describe('the main file', () => {
  const ownMain = `${PROGRAM}.include perfect_maze.asm\n.include helper.asm\n`;
  const course = { 'main.asm': ownMain, 'perfect_maze.asm': '', 'helper.asm': '', 'other.asm': PROGRAM };

  test.each([
    ['', course, 'main.asm', 'perfect_maze.asm'],
    ['perfect_maze.asm', course, 'main.asm', 'perfect_maze.asm'],
    ['helper.asm', course, 'main.asm', 'helper.asm'],
    ['perfect_maze.c', { ...course, 'perfect_maze.c': 'int x;' }, 'main.asm', 'perfect_maze.c'],
    ['other.asm', course, 'other.asm', 'other.asm'],
    [
      '',
      { 'a-part.asm': 'LONG(1)', 'été 1.uasm': `${PROGRAM}.include a-part.asm` },
      'été 1.uasm',
      'été 1.uasm',
    ],
  ])('for "%s"', (name, files, mainFile, firstFile) => {
    const { workspace } = startLab({ path: join(scratchFolder(files), name) });
    expect(workspace.project()).toMatchObject({ mainFile, firstFile, diagnostics: [] });
  });

  test('is ours for a lone solution, until the folder gets its own', () => {
    const folder = scratchFolder({ 'perfect_maze.asm': MODEL_SOLUTION });
    const { project, workspace, file, edit } = startLab({ path: join(folder, 'perfect_maze.asm') });
    expect(project.assembly.program.labels.has('maze__')).toBe(true);
    expect(() => edit('main.asm', '')).toThrow("can't be changed");
    workspace.save();
    expect(readdirSync(folder)).toEqual(['perfect_maze.asm']);

    writeFileSync(join(folder, 'main.asm'), PROGRAM);
    workspace.refresh();
    expect(file('main.asm')).toMatchObject({ text: PROGRAM, readOnly: false });
    expect(project.assembly.program.image).toHaveLength(4);
  });

  test.each(['', 'Perfect_Maze.ASM'])('is found whatever the case of the names, from "%s"', (name) => {
    const folder = scratchFolder({ 'Perfect_Maze.ASM': MODEL_SOLUTION });
    const { workspace, project, edit } = startLab({ path: join(folder, name) });
    const { files, ...state } = workspace.project();
    expect(state).toMatchObject({
      mainFile: 'main.asm',
      firstFile: 'perfect_maze.asm',
      otherFiles: [],
      diagnostics: [],
    });
    expect(files.map(({ path }) => path)).toEqual(['main.asm', 'Perfect_Maze.ASM', 'beta.uasm']);
    expect(() => workspace.newFile({ projectId: project.id, name: 'PERFECT_MAZE.asm' })).toThrow(
      'already has',
    );
    edit('perfect_maze.asm', 'mine');
    workspace.save();
    expect(readdirSync(folder).map((stored) => readFileSync(join(folder, stored), 'utf8'))).toEqual(['mine']);
  });

  test.each(['.', 'perfect_maze.asm'])('is the same for the commands, from "%s"', (path) => {
    const cwd = scratchFolder({ 'perfect_maze.asm': MODEL_SOLUTION });
    expect(betalab(['run', path, '--json'], { cwd }).json).toMatchObject({ stop: 'halt', diagnostics: [] });
    expect(betalab(['asm', path, '--json'], { cwd }).json.symbols).toHaveProperty('maze__');
  });

  test('is where a finding about an empty program points', () => {
    const { stderr } = betalab(['run', '--checks', 'a.asm'], { cwd: scratchFolder({ 'a.asm': '' }) });
    expect(stderr).toMatch(/^a\.asm:1:1: /);
  });

  test('can be picked, and is remembered', async () => {
    const folder = scratchFolder(course);
    const { lab, workspace, project, data } = startLab({ path: folder });
    workspace.setMainFile({ projectId: project.id, name: 'other.asm' });
    await lab.close();
    expect(startLab({ data }).project.mainFile).toBe('other.asm');
    expect(startLab({ data, path: folder }).project.mainFile).toBe('other.asm');
  });
});

test('what is no program is refused, and the open project stays', () => {
  const folder = scratchFolder({ 'week3.zip': 'PK\0\0', 'a.bin': '\0' });
  const { workspace, project } = startLab();
  expect(() => workspace.open({ path: folder })).toThrow('has no .asm');
  expect(() => workspace.open({ path: join(folder, 'a.bin') })).toThrow('not plain text');
  expect(() => workspace.open({ path: join(folder, 'week3.zip') })).toThrow('for a hand-out');
  expect(() => workspace.open({ path: join(folder, 'gone.asm') })).toThrow('no such file');
  expect(project.title).toBe('Maze example');
});

test('a new project overwrites nothing, and a new file needs a new, plain name', async () => {
  const folder = scratchFolder({ 'perfect_maze.asm': MODEL_SOLUTION });
  const { workspace, project } = startLab();
  await workspace.newProject({ path: folder });
  expect(readFileSync(join(folder, 'perfect_maze.asm'), 'utf8')).toBe(MODEL_SOLUTION);
  expect(project.assembly.diagnostics).toEqual([]);

  const create = (name) => workspace.newFile({ projectId: project.id, name });
  create('extra.asm');
  expect(readdirSync(folder)).toContain('extra.asm');
  expect(() => create('main.asm')).toThrow('already has');
  expect(() => create('../out.asm')).toThrow("A file's name");
});

test('a missing include is picked up once it appears', async () => {
  const folder = scratchFolder({ 'main.asm': '.include part.asm\n' });
  const { project } = startLab({ path: folder });
  expect(project.assembly.program).toBeUndefined();
  writeFileSync(join(folder, 'part.asm'), '1 2 3');
  await expect.poll(() => project.assembly.program?.image.length, { timeout: 10_000 }).toBe(3);
});

test('a recent folder that is gone is passed over', async () => {
  const folder = scratchFolder({ 'main.asm': PROGRAM });
  const { lab, data } = startLab({ path: folder });
  await lab.close();
  rmSync(folder, { recursive: true });
  expect(startLab({ data }).project.title).toBe('Maze example');
});

describe('a confined lab', () => {
  test('takes the file beside the program for an absolute include that leads outside', () => {
    const outside = join(scratchFolder({ 'part.asm': '1' }), 'part.asm');
    const root = scratchFolder({ 'main.asm': `.include "${outside}"`, 'part.asm': '2' });
    expect([...startLab({ path: root, root }).project.assembly.program.image]).toEqual([2]);
  });

  test('opens the program in its folder unasked', () => {
    expect(startLab({ root: scratchFolder({ 'a.asm': PROGRAM }) }).project.mainFile).toBe('a.asm');
  });

  test.each(['../secret.asm', ...(canLink() ? ['link.asm'] : [])])('does not include %s', (name) => {
    const outer = scratchFolder({ 'secret.asm': 'hidden = 1', 'root/main.asm': `.include ${name}\n` });
    const root = join(outer, 'root');
    if (name === 'link.asm') symlinkSync('../secret.asm', join(root, 'link.asm'));
    const { workspace } = startLab({ path: root, root });
    expect(workspace.project().diagnostics[0]).toMatchObject({
      line: 1,
      message: expect.stringContaining('leads outside'),
    });
    expect(JSON.stringify(workspace.project())).not.toContain('hidden');
  });

  test('knows nothing of projects and drafts elsewhere', async () => {
    const elsewhere = startLab({ path: scratchFolder({ 'main.asm': PROGRAM }) });
    elsewhere.edit('main.asm', 'private');
    await elsewhere.lab.close();
    const { workspace, project } = startLab({ root: scratchFolder(), data: elsewhere.data });
    expect(project.title).toBe('Maze example');
    expect(workspace.recent()).toEqual([]);
  });
});

describe('settings', () => {
  test('come back, under a format version', async () => {
    const { lab, shell, data } = startLab();
    shell.setPreference({ key: 'theme', value: 'dark' });
    await lab.close();
    expect(JSON.parse(readFileSync(join(data, 'settings.json'), 'utf8')).version).toBe(1);
    expect(startLab({ data }).preferences).toEqual({ theme: 'dark' });
  });

  test.each(['', '{"version":1,', 'null', '\0\0', '{"version":2}'])(
    '%j is set aside, and the lab starts',
    (content) => {
      const data = scratchFolder({ 'settings.json': content, 'drafts/0123.json': content });
      const { project, notices } = startLab({ data });
      expect(project.assembly.program).toBeDefined();
      expect(notices).toHaveLength(2);
      const aside = readdirSync(data).find((name) => name.endsWith('.unreadable'));
      expect(readFileSync(join(data, aside), 'utf8')).toBe(content);
    },
  );

  test('one damaged field costs only itself', () => {
    const settings = { version: 1, window: { width: 'wide' }, recent: 3, preferences: { zoom: 2 } };
    expect(
      startLab({ data: scratchFolder({ 'settings.json': JSON.stringify(settings) }) }).preferences,
    ).toEqual({ zoom: 2 });
  });
});
