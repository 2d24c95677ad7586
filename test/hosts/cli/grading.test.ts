import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { disguised, pdf, submission, teamName, zip } from '../../grading/archives';
import { model, STYLES } from '../../grading/solutions';
import { betalab, scratchFolder } from '../../support/cli';

const HALF_OPEN = model(['APPLY_MASK(R2, 6, R1)', '']);
const TEAM = ['--student', 's123456:Dupont', '--student', '654321:Le Noël'];
const TEAM_ZIP = 's123456_DUPONT_s654321_LE-NOËL.zip';

describe('betalab mask', () => {
  it('gives the words, addresses and mask of a door', () => {
    expect(betalab(['mask', '34', '2', '--json']).json).toMatchObject({
      mask: 0xffe1ffff,
      words: [64, 72],
      addresses: [320, 352],
    });
    expect(betalab(['mask', '0', '1']).stdout).toContain('0xC0C0C0C0 & 0xFFFFFF00 = 0xC0C0C000');
  });

  it('says why two cells have none', () => {
    expect(betalab(['mask', '31', '32'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not wrap'),
    });
  });
});

describe('betalab check', () => {
  it('passes a folder or a ZIP', () => {
    const cwd = scratchFolder({ 'perfect_maze.asm': STYLES.model, 'mine.zip': submission(STYLES.model) });
    expect(betalab(['check', '.', '--json'], { cwd })).toMatchObject({
      status: 0,
      json: { passed: true, runs: 256, findings: [] },
    });
    expect(betalab(['check', 'mine.zip', '--runs', '2'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('in all 2 runs'),
      stderr: expect.stringContaining('breach of the rules'),
    });
  });

  it('fails a file of any name, with its line and its run', () => {
    const { status, stderr } = betalab(['check', 'try 2.asm', '--runs', '1', '--seed', '42'], {
      cwd: scratchFolder({ 'try 2.asm': HALF_OPEN }),
    });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /^try 2\.asm:\d+:5: error: .* half open.* \[damaged-wall\]\n[^]*Seed 42, start cell 203, step \d+/,
    );
  });

  it.each([
    [HALF_OPEN, 'Failed (damaged-wall): wrong in all 4 runs.'],
    ['| Loops.\nperfect_maze: BR(.)', 'Failed (no-return): wrong in the first run.'],
    [
      model(['RANDOM()\n', 'CMOVE(0, R0)\n']),
      'Failed (not-random): a perfect maze in all 4 runs, but not by the algorithm.',
    ],
  ])('says how far the runs went (%#)', (text, summary) => {
    const cwd = scratchFolder({ 'perfect_maze.asm': text });
    expect(betalab(['check', '.', '--runs', '4'], { cwd }).stdout).toBe(`${summary}\n`);
  });

  it.each(['.', 'absent.asm', 'damaged.zip'])('exits with 2 for %s', (path) => {
    expect(betalab(['check', path], { cwd: scratchFolder({ 'damaged.zip': 'PK' }) })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^betalab: .*\n$/),
    });
  });
});

describe('betalab pack', () => {
  it('writes just the solution and the report, under the right name', async () => {
    const solution = Buffer.from(`| é\n${STYLES.model}`.replaceAll('\n', '\r\n'), 'latin1');
    const folder = scratchFolder({
      'perfect_maze.asm': solution,
      'Report.PDF': await pdf(2),
      'main.asm': '',
    });
    expect(betalab(['pack', folder, ...TEAM])).toMatchObject({
      status: 0,
      stdout: `${join(folder, TEAM_ZIP)}\n`,
    });
    const contents = unzipSync(readFileSync(join(folder, TEAM_ZIP)));
    expect(Object.keys(contents)).toEqual(['perfect_maze.asm', 'report.pdf']);
    expect(solution.equals(contents['perfect_maze.asm'])).toBe(true);
  });

  it('warns of a solution that fails, and packs it', () => {
    const folder = scratchFolder({ 'perfect_maze.asm': '.include rest.asm', 'rest.asm': STYLES.model });
    expect(betalab(['pack', folder, ...TEAM])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('fails the check'),
    });
    expect(existsSync(join(folder, TEAM_ZIP))).toBe(true);
  });

  it('takes the solution for its folder, and says when a report of another name is left out', async () => {
    const folder = scratchFolder({ 'perfect_maze.asm': STYLES.model, 'rapport.pdf': await pdf(1) });
    expect(betalab(['pack', join(folder, 'perfect_maze.asm'), ...TEAM]).stderr).toContain(
      'The ZIP holds no report',
    );
  });

  it('packs a report whose pages it cannot count, with a warning', () => {
    const folder = scratchFolder({
      'perfect_maze.asm': STYLES.model,
      'report.pdf': '%PDF-9.9 of the future',
    });
    expect(betalab(['pack', folder, ...TEAM])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('pages were not counted'),
    });
    expect(Object.keys(unzipSync(readFileSync(join(folder, TEAM_ZIP))))).toContain('report.pdf');
  });

  it('refuses a long report, a bad number and a team of one', async () => {
    const folder = scratchFolder({ 'perfect_maze.asm': STYLES.model, 'report.pdf': await pdf(3) });
    expect(betalab(['pack', folder, ...TEAM])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('3 pages'),
    });
    expect(betalab(['pack', folder, ...TEAM.with(1, 's12:A')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('6 digits'),
    });
    expect(betalab(['pack', folder, ...TEAM.slice(0, 2)]).status).toBe(2);
    expect(readdirSync(folder)).toHaveLength(2);
  });
});

// Other systems allow no such names.
it.runIf(process.platform === 'linux')('betalab grade reads names in an old code page', () => {
  const cwd = scratchFolder({});
  const inCp437 = (path) => Buffer.concat([Buffer.from(cwd), Buffer.from(path, 'latin1')]);
  mkdirSync(inCp437('/No\x89l'));
  writeFileSync(inCp437(`/No\x89l/${teamName(0, 'CH\x90RON')}`), submission(STYLES.model));
  expect(betalab(['grade', '.', '--out', 'out', '--json'], { cwd }).json).toMatchObject({
    submissions: [{ passed: true, breaches: [] }],
  });
});

it('betalab grade gives every ZIP its row, whatever is in it', () => {
  const doublings = Array.from(
    { length: 40 },
    (_, level) => `.macro M${level + 1}() M${level}() M${level}()`,
  );
  const zips = {
    [teamName(0)]: submission(STYLES.procedures),
    [teamName(1)]: zip({ 'team/Perfect_Maze.asm': disguised(STYLES.procedures) }),
    [teamName(2)]: submission(HALF_OPEN),
    [teamName(3)]: submission(STYLES.model).subarray(0, 500),
    [teamName(4)]: zip({ '../perfect_maze.asm': STYLES.model }),
    [teamName(5)]: submission('perfect_maze: BR(.)'),
    [teamName(6)]: submission(['.macro M0() x = 0', ...doublings, 'perfect_maze: M40()'].join('\n')),
    [teamName(7)]: submission('.include ../secret.asm'),
    // Windows allows no angle brackets in a name.
    [`upload/=1+1${process.platform === 'win32' ? '' : '<i>'}.zip`]: submission(
      'perfect_maze: nonsense | <script>alert(1)</script>',
    ),
    '=cmd;=2.zip': '',
  };
  const inClass = Object.entries({ ...zips, 'late.rar': '' }).map(([name, bytes]) => [
    `class/${name}`,
    bytes,
  ]);
  const cwd = scratchFolder({ ...Object.fromEntries(inClass), 'secret.asm': STYLES.model });

  expect(betalab(['grade', 'class', '--out', 'out'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 passed, 5 failed, 3 unreadable'),
  });
  expect(readdirSync(cwd).sort()).toEqual(['class', 'out', 'secret.asm']);
  const report = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
  const { submissions, skipped } = JSON.parse(report('grades.json'));
  expect(skipped).toEqual(['late.rar']);
  const saying = (text) => [{ message: expect.stringContaining(text) }];
  expect(submissions.slice(1, 9)).toMatchObject([
    { passed: true, breaches: [], similar: [{ file: teamName(1), similarity: 1 }] },
    { passed: true, breaches: [expect.stringContaining('should be named')] },
    { passed: false, findings: [{ code: 'damaged-wall' }] },
    { status: 'unreadable', findings: saying('cut short') },
    { status: 'unreadable', breaches: [expect.stringContaining('lead outside')] },
    { findings: [{ code: 'no-return' }, { code: 'undocumented' }] },
    { findings: [{ code: 'assembly' }] },
    { findings: expect.arrayContaining([expect.objectContaining(saying('outside the submission')[0])]) },
  ]);

  expect(report('grades.csv')).toContain(`\r\n"'=cmd;'=2.zip",`);
  expect(report('grades.csv').trimEnd().split('\r\n')).toHaveLength(11);
  expect(report('index.html')).toContain('&#60;script&#62;alert(1)');
  expect(report('index.html')).not.toMatch(/<script|<i>|(src|href)="(?!data:|#)/);
  expect(report('index.html')).toContain('A right door takes the mask');
  expect(report('index.html').match(/<img /g)).toHaveLength(4);
});
