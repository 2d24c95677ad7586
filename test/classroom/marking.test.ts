import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { DEMONSTRATION } from '../../src-main/maze/demonstration';
import { overviewOf } from '../../src-main/classroom/overview';
import { disguised, submission, teamName, zip } from '../grading/archives';
import { STYLES } from '../grading/solutions';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';
import { STARTER_FILES } from '../support/maze';
import { course, gradeIn, packed, right, smallOnly, under, wrong } from './support';

const [ADA, BO] = ['s100001_ADA.zip', 's100002_BO.zip'];

function classIn(files, path = 'class') {
  const cwd = scratchFolder({ ...course(), ...files });
  const started = startLab();
  const grade = async (assignment = join(cwd, 'course')) =>
    (await started.classroom.grade({ path: join(cwd, path), assignment }))!.results;
  return { cwd, grade, ...started };
}

it('says that lateness and copying went unchecked, where they could not be checked', () => {
  const { stderr } = gradeIn(
    scratchFolder({ ...course(), ...under('class', { [ADA]: packed(right()), [BO]: packed(right()) }) }),
    'class',
  );
  expect(stderr).toContain('no penalty for lateness was taken: 2.');
  expect(stderr).toContain('Too short to be searched for near copies: 2.');
});

it('marks are on disk at once, and the command line gives them back', async () => {
  const { cwd, grade, classroom } = classIn(
    under('class', { [ADA]: packed(smallOnly(), { 'notes.txt': '' }), [BO]: 'PK' }),
  );
  const { submissions } = await grade();
  expect(submissions.map(({ mark }) => mark)).toMatchObject([
    { points: 5.5, maxPoints: 10, isProvisional: true },
    { points: null, isProvisional: true },
  ]);
  const set = (file, change) => classroom.setMarks({ file, change }).mark;
  expect(set(ADA, { criteria: { Documentation: 2.5 }, comment: 'Good <b>start' })).toMatchObject({
    points: 8,
    maxPoints: 15,
    isProvisional: false,
  });
  expect(set(ADA, { waived: ['extraFile'] }).points).toBe(8.5);
  expect(set(BO, { override: 0 })).toMatchObject({ points: 0, isProvisional: false });
  expect(() => set(ADA, { criteria: { Documentation: 6 } })).toThrow('from 0 to 5');

  const run = gradeIn(cwd, 'class');
  expect(run.submissions.map(({ mark }) => mark.points)).toEqual([8.5, 0]);
  expect(run.text(run.submissions[0].feedback)).toMatch(/8\.5 \/ 15[^]*Good &#60;b&#62;start/);
  expect(run.table('grades-semicolons.csv', ';')[0].mark).toBe('8,5');
});

it('a resubmission is flagged, its old marks wait for a person, and its old findings are not replayed', async () => {
  const upload = (solution) => zip({ [`Ann Ada_1_assignsubmission_file/${ADA}`]: packed(solution) });
  const { cwd, grade, classroom } = classIn({ 'hw.zip': upload(wrong()) }, 'hw.zip');
  const [{ file }] = (await grade()).submissions;
  classroom.setMarks({ file, change: { override: 3, comment: 'It adds one.' } });
  expect(await classroom.open({ file, finding: 0 })).toMatchObject({ line: 5 });

  writeFileSync(join(cwd, 'hw.zip'), upload(right()));
  await expect(classroom.open({ file, finding: 0 })).rejects.toThrow('has changed since it was graded');
  writeFileSync(join(cwd, 'hw (1).zip'), upload(right()));
  const later = gradeIn(cwd, 'hw (1).zip');
  expect(later.submissions[0].mark).toMatchObject({
    points: 10,
    isResubmitted: true,
    isProvisional: true,
    override: 3,
  });
  expect(later.text(later.submissions[0].feedback)).not.toContain('adds one');

  await grade();
  expect(classroom.setMarks({ file, change: {} }).mark).toMatchObject({ points: 3, isResubmitted: false });
});

it('an assistant settles who a team is, and which upload counts', async () => {
  const attempt = (user, day, solution) => ({
    [`Lab_${user}_attempt_2026-11-${day}-10-00-00_twice.asm`]: solution,
  });
  const { cwd, grade, classroom } = classIn(
    under('class', {
      ...attempt('ann', 18, right()),
      ...attempt('ann', 19, wrong()),
      ...attempt('bob', 17, wrong()),
    }),
  );
  const [ann, bob] = (await grade()).submissions;
  expect([ann.points, bob.unclear]).toEqual([
    0,
    [expect.stringContaining('ann uploaded the very same files')],
  ]);
  classroom.setMarks({ file: ann.file, change: { comment: 'Kept' } });

  const students = ['ann', 'bob'].map((id) => ({ id, name: '' }));
  const [team, ...others] = (await classroom.setStudents({ file: bob.file, students })).results.submissions;
  expect([team, others]).toMatchObject([
    { file: ann.file, students, unclear: [], mark: { comment: 'Kept' } },
    [],
  ]);
  await classroom.chooseUpload({ file: team.file, upload: team.uploads[1].file });
  expect(gradeIn(cwd, 'class').submissions).toMatchObject([{ points: 10, students }]);

  writeFileSync(join(cwd, 'class', Object.keys(attempt('bob', 20, ''))[0]), smallOnly());
  expect((await grade()).submissions).toMatchObject([{ points: 6 }]);
});

it("two assistants keep each other's marks, and a file that can't be read is never written over", async () => {
  const { cwd, grade, classroom } = classIn(
    under('class', { [ADA]: packed(right()), [BO]: packed(wrong()) }),
  );
  const colleague = startLab().classroom;
  await Promise.all([
    grade(),
    colleague.grade({ path: join(cwd, 'class'), assignment: join(cwd, 'course') }),
  ]);
  classroom.setMarks({ file: ADA, change: { comment: 'Mine' } });
  colleague.setMarks({ file: BO, change: { comment: 'Theirs' } });
  expect((await grade()).submissions.map(({ mark }) => mark.comment)).toEqual(['Mine', 'Theirs']);

  const path = join(cwd, 'class.marks.json');
  for (const [text, complaint] of [
    ['{"version":2}', 'later Beta Lab'],
    ['{"version":1,"tea', 'damaged'],
  ]) {
    writeFileSync(path, text);
    expect(() => classroom.setMarks({ file: ADA, change: { comment: '' } })).toThrow(complaint);
    await expect(grade()).rejects.toThrow(complaint);
    expect(readFileSync(path, 'utf8')).toBe(text);
  }
  rmSync(path);
});

it('a failure of the checker is logged, and gives no mark', async () => {
  const { cwd, grade, classroom, lab } = classIn(
    under('class', { [ADA]: packed(right()), [BO]: packed(right('breaks it')) }),
  );
  const { workers } = lab.context;
  const run = workers.run.bind(workers);
  workers.run = (name, input, options) =>
    input.files?.['twice.asm'].includes('breaks it')
      ? Promise.reject(new TypeError('a bug'))
      : run(name, input, options);
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const results = await grade();
  expect(log).toHaveBeenCalledWith(expect.stringContaining(BO), expect.any(TypeError));
  log.mockRestore();
  expect(results.submissions[1]).toMatchObject({
    status: 'checker-failed',
    points: null,
    findings: [],
    mark: { points: null },
  });
  expect(overviewOf(results)).toMatchObject({ mean: 1, tests: [{ passed: 1, checked: 1 }, {}] });
  await classroom.writeReports({ folder: join(cwd, 'out'), force: false });
  expect(readFileSync(join(cwd, 'out/feedback/s100002_BO.html'), 'utf8')).toContain('No mark');
});

it('a grading can be cancelled midway, and the class before it stays', async () => {
  const { cwd, grade, classroom, lab } = classIn(under('class', { [ADA]: packed(right()) }));
  await grade();
  for (let index = 10; index < 60; index++)
    writeFileSync(join(cwd, `class/s1000${index}_BO.zip`), packed(wrong(String(index))));
  const { workers } = lab.context;
  const run = workers.run.bind(workers);
  let checks = 0;
  workers.run = (name, input, options) => {
    const result = run(name, input, options);
    if (name === 'examineSolution' && ++checks === 5) classroom.cancel();
    return result;
  };
  expect(await classroom.grade({ path: join(cwd, 'class'), assignment: join(cwd, 'course') })).toBeNull();
  expect([checks, (await classroom.current())!.results.submissions.length]).toEqual([5, 1]);
  expect((await grade()).submissions.filter(({ status }) => status === 'failed')).toHaveLength(50);
});

it('near copies leave out what was handed out, and have their common lines marked', async () => {
  const handedOut = STYLES.rotation;
  const [helpers, solutions] = [
    handedOut.replaceAll('perfect_maze', 'given'),
    [STYLES.procedures, disguised(STYLES.procedures)],
  ];
  const maze = readFileSync('assets/assignments/maze/assignment.yaml');
  const { 'main.asm': main, 'tables.asm': tables } = DEMONSTRATION.files;
  const skeleton = `${STARTER_FILES['perfect_maze.asm']}\n${helpers}`;
  const { cwd, grade, classroom } = classIn({
    ...under('maze', { ...STARTER_FILES, 'assignment.yaml': maze, 'perfect_maze.asm': skeleton }),
    ...under('class', {
      [teamName(0)]: submission(solutions[0]),
      [teamName(1)]: submission(solutions[1]),
      [teamName(2)]: submission(`${skeleton}\n| one`),
      [teamName(3)]: submission(`${skeleton}\n| two`),
      [teamName(4)]: submission(
        `${main.slice(main.indexOf('|; Opens a frame'), main.indexOf('|; A landmark'))}\nperfect_maze:\n${tables}`,
      ),
    }),
  });
  const similarOf = ({ submissions }) => submissions.map(({ similar }) => similar.map(({ file }) => file));
  expect(similarOf(await grade('maze')).slice(0, 4)).toEqual([
    [teamName(1)],
    [teamName(0)],
    [teamName(3)],
    [teamName(2)],
  ]);
  expect(similarOf(await grade(join(cwd, 'maze')))).toEqual([
    [teamName(1)],
    [teamName(0)],
    [],
    [],
    ["the app's demonstration"],
  ]);

  const [first] = await classroom.compare({ file: teamName(0), other: teamName(1) });
  const marked = first.lines['perfect_maze.asm'].map((line) => solutions[0].split('\n')[line - 1]);
  expect(marked.join()).toContain('RANDOM');
  expect(marked.filter((line) => /^\s*(\||$)/.test(line))).toEqual([]);
});
