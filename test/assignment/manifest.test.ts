import { expect, test } from 'vitest';
import { z } from 'zod';
import { writeHandoutFile } from '../../src-main/assignment/handout-file';
import { hiddenTestsSchema, manifestSchema } from '../../src-main/assignment/schema';
import { assignmentOf, HEAD, MAIN, mistakesOf } from './support';

const TEST = 'tests:\n  - name: One\n    steps: |\n      call f()\n      check R0 == 1\n';

test('a manifest becomes plain data, with the line of each step', () => {
  const assignment = assignmentOf({
    'assignment.yaml': `${HEAD}team: [1, 2]\nglobals: { R25: FP }\noptional: [notes.txt, { file: a.pdf, pages: 2 }]\n${TEST}`,
    'statement.md': '# Do it',
    'private/work.asm': 'f: RTN()',
    'private/tests.yaml': 'tests:\n  - { name: Two, points: 2.5, steps: [call f(), compare R0] }\n',
  });
  expect(structuredClone(assignment)).toMatchObject({
    team: [1, 2],
    globals: [{ register: 25, name: 'FP' }],
    optional: [{ file: 'notes.txt' }, { file: 'a.pdf', pages: 2 }],
    statement: '# Do it',
    reference: { 'work.asm': 'f: RTN()' },
    tests: [
      { name: 'One', points: 1, repeat: 1, hidden: false, line: 9 },
      { name: 'Two', points: 2.5, hidden: true, file: 'private/tests.yaml' },
    ],
  });
  expect(assignment.given).toEqual({ 'main.asm': MAIN });
  expect(assignment.tests[0].steps[1]).toEqual({ text: 'check R0 == 1', file: 'assignment.yaml', line: 12 });
});

test('a hand-out takes the given files as they were handed out', () => {
  const { given, reference } = assignmentOf({
    'assignment.yaml': HEAD,
    'main.asm': 'edited',
    'scratch.asm': 'mine',
    'handout.json': writeHandoutFile({ given: { 'main.asm': MAIN }, recorded: {} }),
  });
  expect([given, reference]).toEqual([{ 'main.asm': MAIN }, undefined]);
});

test('line ends, marks and encodings change nothing', () => {
  const text = `${HEAD.replace('Trial', 'Tri à bulles')}${TEST}`;
  const crlf = text.replaceAll('\n', '\r\n');
  const clean = assignmentOf({ 'assignment.yaml': text });
  for (const bytes of [
    crlf,
    text.replaceAll(' ', '\u00a0'),
    `\ufeff${text}`,
    Buffer.from(`\ufeff${crlf}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ])
    expect(assignmentOf({ 'assignment.yaml': bytes })).toEqual(clean);
});

const bomb = [...'abcdefghij'].map((name, at, names) => {
  const item = at === 0 ? 'x' : `*${names[at - 1]}`;
  return `${name}: &${name} [${Array(9).fill(item)}]\n`;
});

test.each([
  ['', /:1: The file is empty\. Write fields/],
  [HEAD.replace('version: 1', 'version: 2'), /:1: .*later Beta Lab/],
  [HEAD.replace('title: Trial\n', ''), /:1: title is missing/],
  [HEAD.replace('main.asm', 'Main.asm'), /:3: There is no Main\.asm .* letter case/],
  [HEAD.replace('[work.asm]', 'work.asm'), /:4: handIn has the wrong form\. Write a list/],
  [HEAD.replace('work.asm', '../work.asm'), /:4: This item of handIn .* no folder/],
  [`${HEAD}taem: 2`, /:5: There is no field taem\. Did you mean team\?/],
  [`${HEAD}team: [2, 1]`, /:5: .* smaller number first/],
  [`${HEAD}title: Again`, /:5: title is given twice/],
  [`${HEAD}globals:\n  SP: S`, /:6: SP won't do here\. A global is one of R1 to R26/],
  [`${HEAD}tests:\n\t- name: x`, /:6: .* Indent with spaces/],
  [`${HEAD}tests:\n  - name: a: b`, /:6: .* Put quotes/],
  [`${HEAD}${TEST}    repeat: 1000000000`, /:10: repeat is too large\. The most is 1,000\./],
  [`${HEAD}${TEST}    point: 1`, /:10: .* Did you mean points\?/],
  [`${HEAD}${TEST}    only: [other.asm]`, /:6: "only" names other\.asm/],
  [`${HEAD}tests:\n  - name: x`, /:6: A test needs steps/],
  [`${HEAD}views:\n  - { id: a, kind: array, at: a, length: 1, lenght: 2 }`, /:6: .* Did you mean length\?/],
  [`${HEAD}views:\n  - { id: a, kind: tree }`, /:6: kind .*bitmap/],
  [`${HEAD}views:\n  - { id: a, kind: list, at: [head], fields: [next] }`, /:6: at .* in quotes/],
  [HEAD.replace('[work.asm]', 'work.asm, a_second_file.asm'), /:4: handIn has the wrong form/],
  [`${HEAD}criteria: [{ name: A, points: 1, description: Short, clear }]`, /:5: .* put quotes around/],
  [HEAD + TEST.replace(' |', ''), /:7: YAML joins these steps/],
  [HEAD + TEST.replace('|', '>'), /:7: YAML joins these steps/],
  [HEAD + TEST.replace('== 1', 'is [1, 2]'), /:9: .* write list\(1, 2\)/],
  [HEAD + TEST.replace('== 1', '== 1, 2'), /:9: .* Compare lists with "is"/],
  [HEAD + TEST.replace('call f()', 'let r = reverse(1)'), /:8: .* "let x = call reverse/],
  [HEAD + TEST.replace('call f()', 'n = 3'), /:8: .* Put "let" before it/],
  [`${HEAD}penalties: { late: 1 }`, /:5: .* no deadline/],
  [`${HEAD}${bomb.join('')}`, /:14: The aliases stand for more than 200/],
  [`${HEAD}tests: &all [*all]`, /:5: This item of tests has the wrong form/],
  [`${HEAD}tests: *none`, /:5: No anchor/],
  [`${HEAD}tests: !!js/function "f"`, /:5: This is not valid YAML/],
  [`${HEAD}tests: ${'['.repeat(50_000)}`, /:5: This is not valid YAML/],
  [`${HEAD}#${'x'.repeat(300_000)}`, /:1: The file is larger than 256 KB/],
])('a mistake is told with its line and a remedy (%#)', (text, told) => {
  expect(mistakesOf({ 'assignment.yaml': text })).toEqual([expect.stringMatching(told)]);
});

test('a mistake in the hidden tests names their file', () => {
  expect(mistakesOf({ 'assignment.yaml': HEAD + TEST, 'private/tests.yaml': `\n${TEST}` })).toEqual([
    'private/tests.yaml:3: Another test is named "One". Give each its own name.',
  ]);
});

// After a change to the schema, `vitest -u` writes these again.
test.each([
  ['assignment', manifestSchema],
  ['tests', hiddenTestsSchema],
])('docs/%s.schema.json is the schema', async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../../docs/${name}.schema.json`);
});
