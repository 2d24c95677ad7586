import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { assignmentOrRefuse } from '../../src-main/assignment/read';
import { startLab } from '../support/lab';
import { expectFirstFinding } from './first-finding';
import { RIGHT, WRONG } from './sorting-solutions';
import { outcomeOf, readFolder } from './support';

const sorting = assignmentOrRefuse(readFolder('assets/assignments/sorting'));
const verdictOf = (text: string) => outcomeOf(sorting, { 'sort.asm': text }).verdict;

test.each(Object.entries({ ...RIGHT, reference: sorting.reference!['sort.asm'] }))('%s passes', (_, text) => {
  expect(verdictOf(text)).toMatchObject({ passed: true, points: 18, maxPoints: 18, findings: [] });
});

test.each(WRONG)('%s fails a public test, on the line at fault', (_, text, message, line) => {
  expectFirstFinding(verdictOf(text), { 'sort.asm': text }, message, line);
});

test('its walkthrough plays the reference, with the array in the names that its view uses', async () => {
  const { walkthroughs, debug, project, file } = startLab();
  const opened = await walkthroughs.open({
    path: resolve('assets/assignments/sorting/private/quicksort.md'),
  });
  expect(opened.mistakes).toBeUndefined();
  await walkthroughs.goTo({ index: opened.steps.length - 1, animate: false });
  expect(await debug.evaluate({ expression: '[data + 4 * data_length - 4]' })).toBe(9);
  expect(project.assignment!.views).toMatchObject([{ id: 'data' }]);
  expect(file('sort.asm').path).toBe('private/sort.asm');
});
