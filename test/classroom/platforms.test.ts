import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { zip } from '../grading/archives';
import { betalab, scratchFolder } from '../support/cli';
import { course, grade, gradeIn, packed, right, SECRET, smallOnly, under, unzip, wrong } from './support';

const idsOf = ({ students }) => students.map(({ id }) => id);
const brief = (submissions) =>
  submissions.map((team) => [...idsOf(team), team.mark.points, team.unclear.length > 0]);

describe('Moodle', () => {
  const PAIR = 's100001_LEFÈVRE_s100002_MARTIN.zip';
  const uploads = (joint) => ({
    [`Anne Lefèvre_11_assignsubmission_file${joint}${PAIR}`]: packed(right('a')),
    [`Bob Martin_12_assignsubmission_file${joint}${PAIR}`]: packed(right('a')),
    [`Carl Nagel_13_assignsubmission_file${joint}s100003_NAGEL_s100004_OTT.zip`]: Buffer.concat([
      packed(smallOnly()),
      Buffer.from('\r\n'),
    ]),
    [`Eve Park_15_assignsubmission_file${joint}twice.asm`]: wrong(),
    [`Fay Quinn_16_assignsubmission_file${joint}work.rar`]: 'Rar!',
    [`Gus Rey_17_assignsubmission_file${joint}${PAIR}`]: packed(right('copied')),
    'Hal Shaw_18_assignsubmission_onlinetext/onlinetext.html': 'I am ill',
  });
  const ROWS = [
    'Anne Lefèvre',
    'Bob Martin',
    'Carl Nagel',
    'Dora Ott',
    'Eve Park',
    'Fay Quinn',
    'Gus Rey',
    '=Hal Shaw',
  ];
  const WORKSHEET = [
    '\ufeffIdentifiant,"Nom complet","Adresse de courriel",Statut,Note,"Note maximale","La note ne peut pas être modifiée","Dernière modification (travail remis)","Dernière modification (note)","Feedback par commentaires"',
    ...ROWS.map(
      (name, index) =>
        `Participant${11 + index},"${name}",s${100001 + index}@example.org,Remis,${index === 7 ? '"3,00"' : ''},"20,00",Oui,"vendredi 20 novembre 2026, 10:11",-,`,
    ),
  ].join('\n');
  const EXPECTED = [
    ['s100001', 's100002', 10, false],
    ['s100003', 's100004', 6, false],
    ['15', 0, false],
    ['16', null, false],
    ['17', 10, true],
  ];

  it.each([
    ['its ZIP', '/', (files) => ({ 'class.zip': zip(files) }), 'class.zip'],
    ['a folder that holds its ZIP', '_/', (files) => ({ 'class/download.zip': zip(files) }), 'class'],
    ['its flat files, unpacked', '_', (files) => under('class', files), 'class'],
  ])('is graded from %s, and takes its worksheet and its feedback back', async (_, joint, lay, path) => {
    const run = grade({ ...lay(uploads(joint)), 'notes.csv': WORKSHEET }, path, {
      args: ['--worksheet', 'notes.csv'],
    });
    expect([run.status, brief(run.submissions)]).toEqual([0, EXPECTED]);
    expect(run.submissions[0]).toMatchObject({
      points: 10,
      maxPoints: 10,
      breaches: [],
      uploads: { length: 2 },
    });
    expect(run.skipped).toEqual([expect.stringContaining('onlinetext.html')]);

    const sheet = run.table('moodle-worksheet.csv');
    expect(sheet.map((row) => row.Note)).toEqual([
      '20,00',
      '20,00',
      '12,00',
      '12,00',
      '0,00',
      '',
      '20,00',
      '3,00',
    ]);
    expect(sheet[7]).toMatchObject({
      Identifiant: 'Participant18',
      'Nom complet': "'=Hal Shaw",
      'Dernière modification (note)': '-',
    });

    // Moodle takes the second of a folder's parts for the participant, and the next two for the plugin.
    const feedback = await unzip(join(run.cwd, 'out/moodle-feedback.zip'));
    const parts = Object.keys(feedback).map((name) => name.split('/')[0].split('_').slice(1, 4));
    expect(parts.sort()).toEqual(
      ['11', '12', '13', '14', '15', '16', '17'].map((id) => [id, 'assignsubmission', 'file']),
    );
    expect(String(feedback[`Carl Nagel_13_assignsubmission_file${joint}feedback.html`].bytes)).toContain(
      '6 / 10',
    );
  });

  it("never takes a group's number for a participant's, and finds a worksheet that lies in the class", () => {
    const worksheet = [
      'Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)',
      'Participant 11,Anne Lefèvre,Submitted,Team Red,,100.00,-',
      'Participant 12,Bob Martin,Submitted,Team Red,,100.00,-',
      'Participant 13,Carl Nagel,No submission,Team Blue,,100.00,-',
    ].join('\r\n');
    const files = { 'Team Red_13_assignsubmission_file/twice.asm': smallOnly(), 'Grades.csv': worksheet };
    const run = grade(under('class', files), 'class', { rules: '' });
    expect(run.table('moodle-worksheet.csv').map((row) => row.Grade)).toEqual(['60.00', '60.00', '']);
    expect(run.skipped).toEqual([]);
  });

  it('never takes a download inside another ZIP for one submission, nor a ZIP unpacked beside itself for a breach', () => {
    const download = zip({ 'Ann Ada_1_assignsubmission_file/twice.asm': right() });
    for (const [name, path] of [
      ['outer.zip', 'outer.zip'],
      ['class/outer.zip', 'class'],
    ])
      expect(grade({ [name]: zip({ 'download.zip': download }) }, path).stderr).toContain(
        'inside another ZIP',
      );
    const files = { 's100001_ADA.zip': packed(right()), 's100001_ADA/twice.asm': right() };
    expect(grade(under('class/Ann Ada_1_assignsubmission_file', files), 'class').submissions).toMatchObject([
      { points: 10, breaches: [] },
    ]);
  });

  it('refuses a file that is no worksheet, before it grades', () => {
    const run = grade({ 'class/a.zip': packed(right()), 'notes.csv': 'a,b,c,d\n1,2,3,4' }, 'class', {
      args: ['--worksheet', 'notes.csv'],
    });
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^betalab: notes.csv is not a grading worksheet/),
    });
  });
});

it("Blackboard's latest attempt counts, a late one costs points, and each student has a row", async () => {
  const attempt = (user, time, files, name = '') => ({
    [`Lab_2_${user}_attempt_2026-11-${time}.txt`]: `Name: ${name} (${user})\nAssignment: Lab_2\n`,
    ...Object.fromEntries(
      Object.entries(files).map(([file, bytes]) => [`Lab_2_${user}_attempt_2026-11-${time}_${file}`, bytes]),
    ),
  });
  const run = grade(
    {
      'gradebook.zip': zip({
        ...attempt('s100001', '19-10-00-00', { 's100001_ADA_s100002_BO.zip': packed(wrong()) }, 'Ann Ada'),
        ...attempt('s100001', '20-11-59-59', { 's100001_ADA_s100002_BO.zip': packed(right()) }, 'Ann Ada'),
        ...attempt(
          's100003',
          '20-09-00-00',
          { 'CY_s100003_DI_s100004.zip': zip({ 'inner.zip': packed(right('b')) }) },
          'Cal Cy',
        ),
        ...attempt('s100005', '21-12-00-01', { 's100005_EL.zip': packed(right('c')) }, 'Eve El'),
        ...attempt('s100006', '20-09-00-00', {}, 'Fay Fo'),
      }),
    },
    'gradebook.zip',
  );
  expect(brief(run.submissions)).toEqual([
    ['s100001', 's100002', 10, false],
    ['s100003', 's100004', 9, false],
    ['s100005', 6, false],
    ['s100006', null, false],
  ]);
  expect([run.skipped, run.submissions[0].uploads.length, run.submissions[0].breaches]).toEqual([[], 2, []]);
  expect(
    (await run.workbook()).map((row) => [row.Student, row.Name, row.Mark, row['Large numbers (4)']]),
  ).toEqual([
    ['s100001', 'ADA', 10, 4],
    ['s100002', 'BO', 10, 4],
    ['s100003', 'CY', 9, 4],
    ['s100004', 'DI', 9, 4],
    ['s100005', 'EL', 6, 4],
    ['s100006', 'Fay Fo', null, 0],
  ]);
  expect(run.table('blackboard-grades.csv').map(Object.values)).toEqual([
    ...[
      ['s100001', '15'],
      ['s100002', '15'],
      ['s100003', '13.5'],
      ['s100004', '13.5'],
      ['s100005', '9'],
      ['s100006', ''],
    ],
  ]);
  expect(run.table('grades-semicolons.csv', ';')[0]).toMatchObject({ student_2: 's100002', mark: '10' });
});

describe('Gradescope', () => {
  it('is graded from its export, and a manifest in a submission counts for nothing', () => {
    const metadata = `---
submission_71:
  :submitters:
  - :name: Anne Lefèvre
    :sid: '100001'
    :email: anne@example.org
  - :name: 'Martin: Bob'
    :sid: ''
    :email: bob@example.org
  :created_at: 2026-11-20 10:11:12.123456000 Z
  :score: 0.0
  :results:
    tests:
    - name: earlier
  :history:
  - :created_at: 2026-11-25 10:11:12.000000000 Z
submission_72:
  :submitters:
  - :name: Carl Nagel
    :sid: 100003
  :created_at: 2026-11-20 03:00:01.000000000 -08:00
`;
    const files = {
      'submission_metadata.yml': metadata,
      'submission_71/twice.asm': smallOnly(),
      'submission_72/twice.asm': right(),
      'submission_72/assignment.yaml': course()['course/assignment.yaml'].replace('points: 6', 'points: 99'),
    };
    const run = grade({ 'export.zip': zip(under('assignment_5_export', files)) }, 'export.zip');
    expect(brief(run.submissions)).toEqual([
      ['s100001', 'bob@example.org', 6, false],
      ['s100003', 7.5, false],
    ]);
    const results = JSON.parse(run.text('gradescope/submission_71/results.json'));
    expect(results).toMatchObject({
      score: 6,
      output_format: 'text',
      tests: [
        { name: 'Small numbers', score: 6, max_score: 6, status: 'passed', visibility: 'visible' },
        { name: 'Large numbers', score: 0, output: '', visibility: 'after_published' },
      ],
    });
    expect(JSON.stringify(results)).not.toContain(SECRET);
  });

  it.skipIf(process.platform === 'win32')('runs the autograder ZIP as it is', async () => {
    const cwd = scratchFolder(course());
    expect(betalab(['autograder', 'course', '-o', 'autograder.zip'], { cwd }).status).toBe(0);
    const root = scratchFolder({
      'submission/twice.asm': wrong('<b>'),
      'submission_metadata.json': JSON.stringify({ created_at: '2026-11-20T02:00:00.365935-07:00' }),
    });
    for (const [name, { bytes, mode }] of Object.entries(await unzip(join(cwd, 'autograder.zip')))) {
      mkdirSync(dirname(join(root, 'source', name)), { recursive: true });
      writeFileSync(join(root, 'source', name), bytes);
      if (mode) chmodSync(join(root, 'source', name), mode);
    }
    copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
    // With this Node at hand, setup.sh has nothing to fetch.
    const options = {
      cwd: root,
      env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` },
      encoding: 'utf8',
    };
    const score = () => {
      expect(spawnSync('./run_autograder', options)).toMatchObject({ status: 0, stderr: '' });
      return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    };
    expect(spawnSync('source/setup.sh', options).status).toBe(0);
    expect(score()).toMatchObject({
      score: 0,
      tests: [{ output: expect.stringContaining('twice.asm:5') }, { output: '' }],
    });
    writeFileSync(join(root, 'submission/twice.asm'), right());
    expect(score().score).toBe(10);
  });
});

describe('a plain folder', () => {
  it('has ZIPs, folders and lone sources, and guesses no student', () => {
    const run = grade(
      under('class', {
        'final version.zip': packed(right('a')),
        'group A/s100001_ADA/src/twice.asm': right('b'),
        'group A/s100001_ADA/notes.txt': '',
        'group A/s100002_BO/Twice.asm': smallOnly(),
        's100003_CY (1).zip': packed(right('c')),
        's100003_CY.zip': packed(wrong()),
        's100004_DI.asm': right('d'),
        's100004_DI_s100005_EL.zip': packed(right('e')),
        'late.rar': '',
      }),
      'class',
    );
    expect(brief(run.submissions)).toEqual([
      [9, true],
      ['s100001', 9.5, false],
      ['s100002', 6, false],
      ['s100003', 0, true],
      ['s100004', 's100005', 10, true],
      ['s100004', 10, true],
    ]);
    expect(run.skipped).toEqual(['late.rar']);
    for (const { feedback, students } of run.submissions) {
      const own = students.map(({ id }) => id);
      expect(
        run
          .text(feedback)
          .match(/s1000\d\d/g)
          ?.filter((id) => !own.includes(id)) ?? [],
      ).toEqual([]);
      expect(run.text(feedback)).not.toMatch(new RegExp(`${SECRET}|${2 * Number(SECRET)}|lecturer`));
    }
  });

  it('goes by the files’ names where the assignment has no rule for them, packed or not', () => {
    const files = {
      'alice.zip': packed(right()),
      'bob/twice.asm': wrong(),
      'carol/twice.zip': packed(smallOnly()),
    };
    for (const [laid, path] of [
      [under('class', files), 'class'],
      [{ 'class.zip': zip(files) }, 'class.zip'],
    ]) {
      expect(brief(grade(laid, path, { rules: '' }).submissions)).toEqual([
        ['alice', 10, false],
        ['bob', 0, false],
        ['carol', 6, false],
      ]);
    }
  });

  it('is graded the same when the reports lie in it', () => {
    const cwd = scratchFolder({ ...course(), 'out/Ann Ada_1_assignsubmission_file/twice.asm': right() });
    const [first, second] = [1, 2].map(() => gradeIn(cwd, 'out'));
    expect([second.status, second.submissions, second.skipped]).toEqual([0, first.submissions, []]);
  });

  it('asks whether the assignment is the right one, when no solution runs', () => {
    const cwd = scratchFolder({ 'class/a.zip': packed(right()) });
    expect(betalab(['grade', 'class', '--out', 'out'], { cwd }).stderr).toContain(
      'Is "The perfect maze" the right assignment?',
    );
  });

  it('gives a wrong path, a lone submission and an empty class a clear refusal', () => {
    const cwd = scratchFolder({
      ...course(),
      'one.zip': packed(right()),
      'empty/notes.txt': '',
      'class.7z': '',
    });
    const complaints = ['absent', 'one.zip', 'empty', 'class.7z'].map((path) => gradeIn(cwd, path).stderr);
    expect(complaints).toEqual(
      ['no such file', 'is one submission', 'no submissions', 'neither a folder nor a ZIP'].map((text) =>
        expect.stringContaining(text),
      ),
    );
  });
});

describe('the reports', () => {
  it("keep students' text as text", async () => {
    const name = '=1+1;@cmd,-2 \u0007&';
    const run = grade(
      {
        'class.zip': zip({ [`${name}<b>_7_assignsubmission_file/twice.asm`]: 'twice: nonsense | <script>' }),
      },
      'class.zip',
    );
    expect((await run.workbook())[0].Name).toBe(`${name.replace('\u0007', '?')}<b>`);
    for (const file of ['grades.csv', 'grades-semicolons.csv'])
      expect(run.text(file)).not.toMatch(/(^|[,;])"?[-=+@]/m);
    for (const page of ['index.html', run.submissions[0].feedback])
      expect(run.text(page)).not.toMatch(/<script|&<b>|<b>_7/);
  });

  it("are all written but for those that can't be, which are named before the grading", () => {
    const run = grade(
      { 'class/s100001_ADA.zip': packed(right()), 'out/index.html': 'mine', 'out/grades.xlsx/x': '' },
      'class',
    );
    expect([run.status, run.text('index.html'), run.table('grades.csv').length]).toEqual([2, 'mine', 1]);
    expect(run.stderr).toMatch(/index\.html[^]*grades\.xlsx[^]*Graded 1/);

    const forced = gradeIn(run.cwd, 'class', ['--force']);
    expect(forced.stderr).toMatch(/grades\.xlsx: it is a folder[^]*Graded 1/);
    expect([forced.status, forced.text('index.html')]).toEqual([
      2,
      expect.stringContaining('Twice: 1 submission'),
    ]);
    expect(readdirSync(join(run.cwd, 'out/feedback'))).toEqual(['s100001_ADA.html']);
  });
});
