import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assignmentOrRefuse } from '../../src-main/assignment/read';
import { handoutFileOf } from '../../src-main/checking/tests/handout';
import { shippedAssignment } from '../../src-main/coursework/shipped';
import { startLab } from '../support/lab';
import { expectFirstFinding } from './first-finding';
import { RIGHT, WRONG } from './shipped-solutions';
import { outcomeOf, readFolder } from './support';

describe.each(['squares', 'heap'])('%s', (name) => {
  const folder = resolve('assets/assignments', name);
  const lecturers = assignmentOrRefuse(readFolder(folder));
  const handout = shippedAssignment(name);

  test('its hand-out holds the values that the reference gives now', () =>
    expect(handoutFileOf(lecturers)).toMatchFileSnapshot(`${folder}/handout.json`));

  test.each(RIGHT[name])('right solution %# passes every test, and those of the hand-out', (files) => {
    expect(outcomeOf(lecturers, files).verdict).toMatchObject({ passed: true, points: 18, findings: [] });
    expect(outcomeOf(handout, files).verdict).toMatchObject({ passed: true, points: 12 });
  });

  test.each(WRONG[name])('%s fails in the hand-out, on the line at fault', (_, files, message, line) => {
    // Only the first finding is held, so the tests after the first that fails are left out.
    const { tests } = outcomeOf(handout, files, { onlyWhetherPassed: true }).verdict;
    const failing = { ...handout, tests: [handout.tests[tests.length - 1]] };
    expectFirstFinding(outcomeOf(failing, files).verdict, files, message, line);
  });

  test('its walkthrough plays to its end', async () => {
    const walkthrough = readdirSync(`${folder}/private`).find((file) => file.endsWith('.md'));
    const { walkthroughs, lab } = startLab();
    const { steps, mistakes } = await walkthroughs.open({ path: `${folder}/private/${walkthrough}` });
    expect(mistakes).toBeUndefined();
    await walkthroughs.goTo({ index: steps.length - 1, animate: false });
    expect(lab.context.session.machine.standstill).toBe('halt');
  });
});
