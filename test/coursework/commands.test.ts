import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { betalab, scratchFolder } from '../support/cli';

/** A working folder in which `a` is the template. */
function lecturer() {
  const cwd = scratchFolder();
  const run = (...args) => betalab(args, { cwd });
  expect(run('template', 'a').status).toBe(0);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const replace = (name, old, text) => write(name, read(name).replace(old, text));
  return { cwd, run, read, write, replace, answer: read('a/private/count.asm') };
}

test('the template passes as it is, and is written over nothing', () => {
  const { run, read, write } = lecturer();
  expect(run('check', 'a', '--json').json).toMatchObject({ passed: true, points: 7, findings: [] });
  expect(run('run', 'a', '--json').json.registers[0]).toBe(4);
  write('a/count.asm', 'mine');
  expect([run('template', 'a').status, read('a/count.asm')]).toEqual([2, 'mine']);
});

test.each(['out', 'out.zip'])('from the hand-out %s to the ZIP that is handed in', (out) => {
  const { cwd, run, write, answer } = lecturer();
  const { contents } = run('handout', 'a', '-o', out, '--json').json;
  expect(contents).toEqual([
    'assignment.yaml',
    'beta.uasm',
    'count.asm',
    'handout.json',
    'main.asm',
    'statement.md',
  ]);
  expect(run('new', 's', '--assignment', out).status).toBe(0);
  expect(readdirSync(join(cwd, 's')).sort()).toEqual(contents);
  expect(run('check', 's', '--json')).toMatchObject({ status: 1, json: { passed: false, maxPoints: 5 } });

  write('s/count.asm', answer);
  write('s/main.asm', 'an edited copy counts for nothing');
  expect(run('check', 's').stdout).toMatch(
    /^Passed: all 3 tests pass.*pass {2}3\/3 {2}Random arrays\n5 of 5 points\.\n$/s,
  );
  const file = run('pack', 's', '--student', 'jd42:Doe').stdout.trim();
  expect(Object.keys(unzipSync(readFileSync(join(cwd, file))))).toEqual(['count.asm']);
  expect(run('check', file, '--json').json).toMatchObject({ points: 5, breaches: [] });
  expect(run('check', file, '-a', 'a', '--json').json.tests.at(-1)).toMatchObject({
    hidden: true,
    points: 2,
  });
  expect(run('pack', 's', '--student', 'a1:A', '--student', 'b2:B').stderr).toContain(
    'A team is 1 student, not 2',
  );
  expect(run('new', 's', '--assignment', 'maze').stderr).toContain('already a folder for "Counting');
});

test('pack replaces its own ZIP, and no other unless it is told to', () => {
  const { cwd, run, write, answer } = lecturer();
  run('new', 's', '-a', 'a');
  const pack = (...options) => run('pack', 's', '--student', 'jd42:Doe', '-o', 'new/folder', ...options);
  const file = pack().stdout.trim();
  write('s/count.asm', answer);
  expect(pack().status).toBe(0);
  appendFileSync(join(cwd, file), 'changed by hand');
  expect(pack()).toMatchObject({ status: 2, stderr: expect.stringContaining('changed since') });
  expect(pack('--force').status).toBe(0);
  expect(readdirSync(join(cwd, 'new/folder'))).toEqual(['jd42_DOE.zip']);
});

describe('a hand-out', () => {
  test('is refused if the reference fails, even a hidden test alone', () => {
    const { cwd, run, replace } = lecturer();
    replace('a/private/tests.yaml', 'found is 2', 'found is 3');
    expect(run('handout', 'a', '-o', 'out')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('must pass first'),
    });
    expect(run('new', 'out', '-a', 'a').status).toBe(2);
    expect(existsSync(join(cwd, 'out'))).toBe(false);
  });

  test.each([
    ['count.asm', (answer) => answer],
    ['count.asm', (answer, old) => old + answer.replace(/^/gm, '|; ')],
    ['statement.md', (answer, old) => old + answer.replaceAll(', ', ',')],
    ['count.asm.bak', (answer) => Buffer.from(`\ufeff${answer}`, 'utf16le')],
  ])('is refused if %s holds the answer (%#)', (name, leak) => {
    const { cwd, run, read, write, answer } = lecturer();
    write(`a/${name}`, leak(answer, existsSync(join(cwd, 'a', name)) ? read(`a/${name}`) : ''));
    expect(run('handout', 'a', '-o', 'out.zip')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${name} holds 100%`),
    });
    expect(existsSync(join(cwd, 'out.zip'))).toBe(false);
    expect(run('handout', 'a', '-o', 'out.zip', '--allow-answer').status).toBe(0);
  });

  test("holds nothing of a class that was graded in the lecturer's folder", () => {
    const { run, write, answer } = lecturer();
    const handedOut = () => run('handout', 'a', '-o', 'out.zip', '--json').json.contents;
    const clean = handedOut();
    write('a/class.zip', zipSync({ 'jd42/count.asm': Buffer.from(answer) }));
    write('a/class.marks.json', '{ "version": 1 }');
    write('a/Grades-week 4.csv', 'Identifier,Full name\nParticipant 1,Jo Doe\n');
    expect(handedOut()).toEqual(clean);
    expect(run('grade', 'a/class.zip', '-a', 'a', '-o', 'a').status).toBe(0);
    expect(handedOut()).toEqual(clean);
  });

  test('takes no earlier output along, drops what is outdated, and spares the assignment itself', () => {
    const { cwd, run, write } = lecturer();
    write('a/old.txt', '');
    write('a/class.zip', '');
    run('handout', 'a', '-o', 'a/out');
    cpSync(join(cwd, 'a/old.txt'), join(cwd, 'a/private/old.txt'));
    rmSync(join(cwd, 'a/old.txt'));
    const { contents } = run('handout', 'a', '-o', 'a/out', '--json').json;
    expect(contents).toHaveLength(6);
    expect(readdirSync(join(cwd, 'a/out')).sort()).toEqual(['.betalab-written', ...contents]);
    expect(run('handout', 'a', '-o', 'a', '--force').stderr).toContain('would overwrite the source');
  });
});

describe('--assignment', () => {
  test('tells a mistake with its file and line', () => {
    const { run, replace } = lecturer();
    replace('a/assignment.yaml', 'team: 1', 'teem: 1');
    expect(run('check', 'a')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^a\/assignment\.yaml:6: /m),
    });
  });

  test('takes a hand-out that was packed anew, and refuses what is none', () => {
    const { cwd, run, write } = lecturer();
    run('handout', 'a', '-o', 'out.zip');
    const files = unzipSync(readFileSync(join(cwd, 'out.zip')));
    write('again.zip', zipSync({ week3: files, '__MACOSX/._assignment.yaml': new Uint8Array(1) }));
    write('escape.zip', zipSync({ ...files, '../evil.asm': new Uint8Array(1) }));
    write('none.zip', zipSync({ 'a.asm': new Uint8Array(1) }));
    for (const name of ['again.zip', 'escape.zip']) expect(run('new', 's', '-a', name).status).toBe(0);
    expect([readdirSync(join(cwd, 's')).length, existsSync(join(cwd, 'evil.asm'))]).toEqual([6, false]);
    expect(run('new', 't', '-a', 'none.zip').stderr).toContain('is no hand-out');
    expect(run('new', 't', '-a', 'srting').stderr).toMatch(/is no assignment.*maze.*sorting/);
  });

  test('is the maze for a folder with no manifest', () => {
    const { stderr } = betalab(['check', '.'], { cwd: scratchFolder({ 'sort.asm': '' }) });
    expect(stderr).toMatch(/There is no perfect_maze\.asm.*--assignment/);
  });
});

test("the manifest's globals and exemptions hold for the run-time checks", () => {
  const { run, replace } = lecturer();
  replace('a/private/count.asm', 'CMOVE(0, R0)', 'CMOVE(0, R0) CMOVE(7, R25)');
  const warnings = () => run('run', 'a', '--checks', '--json').json.diagnostics.map(({ message }) => message);
  expect(warnings()).toEqual([expect.stringContaining('R25')]);
  replace('a/assignment.yaml', 'team: 1', 'globals: { R25: FP }');
  expect(warnings()).toEqual([]);
  replace('a/assignment.yaml', 'globals: { R25: FP }', 'exempt: [count_below]');
  expect(warnings()).toEqual([]);
  replace('a/assignment.yaml', 'exempt', 'exmpt');
  expect(warnings().join()).toContain('exmpt');
});

test('strength lists the faults that weak tests miss', () => {
  const { run, replace } = lecturer();
  const strong = run('strength', 'a', '--json').json;
  expect(strong.noticed + strong.unnoticed.length).toBe(strong.faults);
  expect(strong.unnoticed.map(({ line }) => line)).not.toContain(18);
  expect(strong.faults).toBeGreaterThan(30);

  replace('a/assignment.yaml', /\n {2}- name: Random.*/s, '');
  const { stdout } = run('strength', 'a', '--public');
  expect(stdout).toContain('private/count.asm:18:5: unnoticed: CMPLE(R4, R3, R4) for CMPLT(R4, R3, R4)');
  expect(run('strength', 'sorting').stderr).toContain('no reference solution');
});
