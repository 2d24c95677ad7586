import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli';
import { startLab } from '../support/lab';

async function lecturersLab() {
  const folder = scratchFolder();
  const lab = startLab();
  await lab.workspace.newAssignment({ path: folder });
  const settled = async () => {
    await expect.poll(() => lab.grading.verdict().state, { timeout: 30_000 }).not.toBe('checking');
    return lab.grading.verdict();
  };
  const replace = (name, old, text) => {
    lab.workspace.openFile({ projectId: lab.project.id, name });
    lab.edit(name, lab.file(name).text.replace(old, text));
  };
  return { ...lab, folder, settled, replace };
}

test("in a lecturer's folder the reference runs, and the verdict follows every file", async () => {
  const { workspace, file, folder, settled, replace } = await lecturersLab();
  expect(workspace.project()).toMatchObject({
    diagnostics: [],
    assignment: { hasReference: true, team: [1, 1] },
  });
  expect(workspace.project().otherFiles).toEqual(['./count.asm', 'statement.md', 'private/tests.yaml']);
  expect(file('count.asm').path).toBe('private/count.asm');
  expect((await settled()).verdict).toMatchObject({ passed: true, points: 7 });

  replace('private/tests.yaml', 'points: 2', 'points: 4');
  expect((await settled()).verdict.points).toBe(9);
  replace('assignment.yaml', 'team: 1', 'teem: 1');
  expect(workspace.project()).toMatchObject({
    diagnostics: [{ file: 'assignment.yaml', line: 6 }],
    assignment: { team: [1, 1] },
  });
  expect(await settled()).toMatchObject({
    state: 'broken',
    problem: expect.stringContaining('assignment.yaml:6'),
  });
  replace('assignment.yaml', 'teem: 1', 'team: 2');
  replace('count.asm', 'CMPLT', 'CMPEQ');
  replace('./count.asm', 'Your code', 'My code');
  expect((await settled()).verdict.passed).toBe(false);

  workspace.save();
  expect(readFileSync(join(folder, 'private/count.asm'), 'utf8')).toContain('CMPEQ');
  expect(readFileSync(join(folder, 'count.asm'), 'utf8')).toContain('My code');
  writeFileSync(join(folder, 'statement.md'), '# Changed elsewhere');
  await expect
    .poll(() => workspace.project().assignment.statement, { timeout: 10_000 })
    .toBe('# Changed elsewhere');
});

test("the reference opens with its assignment, and keeps its draft apart from the skeleton's", async () => {
  const { lab, folder, data, replace } = await lecturersLab();
  replace('count.asm', 'the limit', 'reference edit');
  replace('./count.asm', 'Your code', 'skeleton edit');
  await lab.close();
  const { workspace, file } = startLab({ data, path: join(folder, 'private/count.asm') });
  expect(workspace.project()).toMatchObject({ folder, mainFile: 'main.asm', firstFile: 'count.asm' });
  expect(file('count.asm').text).toContain('reference edit');
  expect(file('./count.asm').text).toContain('skeleton edit');
});

test("a student's project is judged by the hand-out, and asks before a failing ZIP replaces a passing one", async () => {
  const { workspace, grading, project, folder, edit, file, settled } = await lecturersLab();
  const answer = file('count.asm').text;
  await workspace.newProject({ path: scratchFolder(), assignment: folder });
  expect(workspace.project()).toMatchObject({ firstFile: 'count.asm', assignment: { hasReference: false } });
  const { assignment } = project;
  edit('count.asm', answer);
  edit('main.asm', '| trying things out');
  workspace.save();
  expect((await settled()).verdict).toMatchObject({ passed: true, maxPoints: 5 });
  expect(project.assignment).toBe(assignment);

  const team = [{ id: 'jd42', name: 'Doe' }];
  expect(await grading.pack({ team })).toMatchObject({ passed: true, loss: undefined });
  edit('count.asm', answer.replace('CMPLT', 'CMPEQ'));
  workspace.save();
  const { path, loss } = await grading.pack({ team });
  const before = readFileSync(path);
  await grading.pack({ team, force: true });
  expect([loss, readFileSync(path).equals(before)]).toEqual(['passing', false]);
});

test('every shipped assignment starts a project that assembles, and is judged without its reference', async () => {
  const { workspace, settled } = await lecturersLab();
  for (const { name, title } of await workspace.shippedAssignments()) {
    await workspace.newProject({ path: scratchFolder(), assignment: name });
    expect(workspace.project()).toMatchObject({
      diagnostics: [],
      assignment: { title, hasReference: false },
    });
    const { passed, findings, tests } = (await settled()).verdict;
    expect([passed, tests.some(({ hidden }) => hidden)]).toEqual([false, false]);
    expect(findings.map(({ code }) => code)).not.toContain('stale-handout');
  }
});

test('a plain program has no assignment, and gets no verdict', () => {
  const { workspace, grading } = startLab({ path: scratchFolder({ 'main.asm': '1' }) });
  expect([workspace.project().assignment, grading.verdict().state]).toEqual([null, 'none']);
});
