import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NodeFiles } from '../../src-main/platform/node/files';
import { RECORD_NAME } from '../../src-main/workspace/authorship';
import { filesInTheWay, writeMissing, writeOutputs } from '../../src-main/workspace/outputs';
import { BETALAB, betalab, scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

const files = new NodeFiles();
const PROGRAM = '.include beta.uasm\n.include table.inc\nHALT()\n';
const textAt = (...parts) => readFileSync(join(...parts), 'utf8');

describe('a file that the user names', () => {
  const project = () =>
    scratchFolder({
      'a.asm': PROGRAM,
      'table.inc': '| data',
      'Other.ASM': 'mine',
      'report.pdf': 'mine',
      'old.bin': 'old',
    });

  test.each([
    ['run', '--png'],
    ['run', '--memory'],
    ['asm', '-o'],
  ])('%s %s replaces no source, under any name, but an earlier export', (command, option) => {
    const cwd = project();
    linkSync(join(cwd, 'a.asm'), join(cwd, 'alias.bin'));
    for (const name of ['a.asm', 'table.inc', 'Other.ASM', 'report.pdf', 'alias.bin']) {
      const before = textAt(cwd, name);
      const { status, stderr } = betalab([command, 'a.asm', option, name], { cwd });
      expect([status, textAt(cwd, name)]).toEqual([2, before]);
      expect(stderr).toContain(`would overwrite the source ${name}`);
    }
    expect(betalab([command, 'a.asm', option, 'old.bin'], { cwd }).status).toBe(0);
    expect(textAt(cwd, 'old.bin')).not.toBe('old');
  });

  test('is held to the same rule in the window', () => {
    const root = project();
    const { language, shell } = startLab({ root, path: 'a.asm' });
    expect(() => language.export({ format: 'bin', path: 'Other.ASM' })).toThrow('overwrite the source');
    expect(() => shell.describeTarget({ path: 'table.inc' })).toThrow('overwrite the source');
    expect(['old.bin', 'new.bin', '.'].map((path) => shell.describeTarget({ path }))).toEqual([
      'file',
      null,
      'folder',
    ]);
  });
});

describe('files whose names we choose', () => {
  test('replace our own, but none at all if one is edited or not ours', () => {
    const folder = join(scratchFolder(), 'new/reports');
    writeOutputs(files, folder, { 'a.csv': '1', 'pages/b.html': '1' });
    writeOutputs(files, folder, { 'a.csv': '2', 'pages/b.html': '2' });
    writeFileSync(join(folder, 'pages/b.html'), 'edited');
    writeFileSync(join(folder, 'index.html'), 'theirs');
    const next = { 'a.csv': '3', 'pages/b.html': '3', 'index.html': '3' };
    expect(filesInTheWay(files, folder, Object.keys(next))).toEqual(['pages/b.html', 'index.html']);
    expect(() => writeOutputs(files, folder, next)).toThrow('already has pages/b.html, index.html');
    expect(textAt(folder, 'a.csv')).toBe('2');

    expect(() => writeOutputs(files, folder, next, { force: true, inputs: [join(folder, 'a.csv')] })).toThrow(
      'source',
    );
    writeOutputs(files, folder, next, { force: true });
    expect(textAt(folder, 'index.html')).toBe('3');
    expect(filesInTheWay(files, folder, Object.keys(next))).toEqual([]);
  });

  test('that are outdated go, unless they were edited', () => {
    const folder = scratchFolder();
    writeOutputs(files, folder, { a: '1', b: '1', c: '1' });
    writeFileSync(join(folder, 'b'), 'edited');
    writeOutputs(files, folder, { a: '2' }, { isOutdated: () => true });
    expect(readdirSync(folder).sort()).toEqual([RECORD_NAME, 'a', 'b']);
  });

  test('are added beside no file that differs only by case', () => {
    const folder = scratchFolder({ 'Sort.ASM': 'mine' });
    expect(writeMissing(files, folder, { 'sort.asm': '', 'main.asm': '' })).toEqual({
      written: ['main.asm'],
      kept: ['Sort.ASM'],
    });
  });
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s leaves no temporary file',
  async (signal) => {
    const cwd = scratchFolder({ 'big.svg': 'old' });
    const child = spawn(process.execPath, [BETALAB, 'maze', '6001', '6001', '-o', 'big.svg'], { cwd });
    await expect.poll(() => readdirSync(cwd), { timeout: 30_000, interval: 5 }).toHaveLength(2);
    child.kill(signal);
    await once(child, 'exit');
    expect([readdirSync(cwd), textAt(cwd, 'big.svg')]).toEqual([['big.svg'], 'old']);
  },
);

test('the temporary file of a killed command goes with a later export', () => {
  const cwd = scratchFolder({ '.betalab-killed.tmp': '', '.betalab-running.tmp': '' });
  utimesSync(join(cwd, '.betalab-killed.tmp'), 1, 1);
  betalab(['maze', '5', '5', '-o', 'a.txt'], { cwd });
  expect(readdirSync(cwd).sort()).toEqual(['.betalab-running.tmp', 'a.txt']);
});
