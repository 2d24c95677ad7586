// What the schema can't see: whether the fields agree with each other, and with the folder.
import { grouped } from '../base/grouped';
import type { Diagnostic } from '../beta/diagnostic';
import { needsOf } from '../script/needs';
import { StepParser, withoutComment } from '../script/parse';
import { NO_REFERENCE } from '../script/reference-values';
import { NO_VOCABULARY } from '../script/vocabulary';
import { allowedFiles, assignmentMistake, MANIFEST_FILE } from './assignment';
import type { Assignment, Test } from './assignment';
import { ASSIGNMENT_LIMITS as LIMITS } from './limits';
import type { FieldPath } from './yaml-file';

type Report = (where: FieldPath | Test, message: string, remedy: string) => void;

export function checkConsistency(assignment: Assignment, lineOf: (path: FieldPath) => number): Diagnostic[] {
  const mistakes: Diagnostic[] = [];
  const report: Report = (where, message, remedy) => {
    const place = Array.isArray(where) ? { file: MANIFEST_FILE, line: lineOf(where) } : where;
    mistakes.push(assignmentMistake(place, message, remedy));
  };
  checkFiles(assignment, report);
  checkNames(assignment, report);
  checkTests(assignment, report);
  return [...mistakes, ...stepMistakes(assignment)];
}

function stepMistakes({ setup, tests, reference, recorded }: Assignment): Diagnostic[] {
  const parser = new StepParser(NO_VOCABULARY);
  for (const lines of [setup, ...tests.map(({ steps }) => steps)]) {
    parser.parse(lines);
    const comparison = lines.find((line) => needsOf([line]).reference);
    if (comparison && !reference && !recorded) parser.mistakes.push({ ...comparison, message: NO_REFERENCE });
    const last = lines.findLast(({ text }) => withoutComment(text));
    if (last && lines !== setup && /^must /.test(withoutComment(last.text)))
      parser.mistakes.push({
        ...last,
        message: 'A rule holds for the calls that follow it, and none does. Move it above the call.',
      });
  }
  return parser.mistakes.map(({ file, line, message: told }) => {
    const [, message, remedy] = /^(.*[.?]) ([A-Z].*)$/s.exec(told) ?? [
      told,
      told,
      'docs/steps.md describes each step.',
    ];
    return assignmentMistake({ file, line }, message, remedy);
  });
}

function repeated(names: string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}

function checkFiles({ main, given, handIn, optional, pages }: Assignment, report: Report): void {
  if (!Object.hasOwn(given, main) && !handIn.includes(main))
    report(
      ['main'],
      `There is no ${main} beside ${MANIFEST_FILE}.`,
      'Add it, or mend the name and its letter case.',
    );
  const students = allowedFiles({ handIn, optional });
  const twice = repeated(students.map((name) => name.toLowerCase()));
  if (twice)
    report(['handIn'], `${twice} is listed twice.`, 'List each file once, in handIn or in optional.');
  for (const name of Object.keys(pages).filter((file) => !students.includes(file)))
    report(['pages', name], `${name} is not handed in.`, 'Add it to handIn.');
}

function checkNames({ globals, records, criteria, penalties, due }: Assignment, report: Report): void {
  const lists: [FieldPath, string[]][] = [
    [['globals'], globals.map(({ name }) => name)],
    [['criteria'], criteria.map(({ name }) => name)],
    ...Object.entries(records).map(([name, fields]): [FieldPath, string[]] => [['records', name], fields]),
  ];
  for (const [path, names] of lists) {
    const twice = repeated(names);
    if (twice) report(path, `The name ${twice} is used twice.`, 'Give each its own name.');
  }
  if (penalties.late && !due)
    report(
      ['penalties', 'late'],
      'There is a penalty for lateness, but no deadline.',
      'Add a line "due: …".',
    );
}

function checkTests({ tests, judge, handIn, optional }: Assignment, report: Report): void {
  const names = new Set<string>();
  let runs = 0;
  for (const test of tests) {
    const hasSteps = test.steps.some(({ text }) => text.trim());
    if (names.has(test.name))
      report(test, `Another test is named "${test.name}".`, 'Give each its own name.');
    names.add(test.name);
    if (judge && (hasSteps || !test.property))
      report(test, `The tests of the ${judge} judge have no steps.`, 'Give this one a "property" instead.');
    if (!judge && (!hasSteps || test.property))
      report(
        test,
        'A test needs steps, and "property" needs a judge.',
        'Write "steps: |", and the steps under it.',
      );
    for (const file of test.only ?? []) {
      if (!allowedFiles({ handIn, optional }).includes(file))
        report(test, `"only" names ${file}, which is not handed in.`, `Choose from ${handIn.join(', ')}.`);
    }
    if (runs <= LIMITS.runs && (runs += test.repeat) > LIMITS.runs)
      report(test, `The tests have more than ${grouped(LIMITS.runs)} runs in all.`, 'Lower their "repeat".');
  }
}
