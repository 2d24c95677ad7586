import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src-main/lab/walkthroughs/programs';
import { MAZE_VOCABULARY } from '../../src-main/maze/vocabulary';
import { loadWalkthrough } from '../../src-main/walkthroughs/load';
import { parseWalkthrough } from '../../src-main/walkthroughs/parse';
import { plainText } from '../../src-main/base/prose';
import { startLab } from '../support/lab';
import { block, COUNTDOWN, OPENING, step, writeWalkthrough } from './support';

const load = (text, program = COUNTDOWN, fileName = 'count.asm') =>
  loadWalkthrough(text, MAZE_VOCABULARY, (setting) =>
    findProgram(setting, { readBeside: (name) => (name === fileName ? program : undefined) }),
  );

describe('a mistake is reported with its line', () => {
  test.each([
    ['spotlite pane stack', /"spotlight pane PANE"/],
    ['run loop', /Write "run to EVENT" or/],
    ['run to 120', /not an event/],
    ['run to lop', /no label lop\. Did you mean loop\?/],
    ['run to loop, 4 times', /halts before it gets there\. It is found only 3 times/],
    ['run to loop, 0 times', /from 1 to 1000/],
    ['run to loop when R1 = 2', /Write ==/],
    ['run to the return', /No call is in progress/],
    ['run to a door', /needs a maze/],
    ['back to loop', /not happened earlier/],
    ['back to the end', /Only a run forward/],
    ['spotlight pane stak', /no pane "stak"/],
    ['spotlight words total + 1', /not the address of a word/],
    ['spotlight words stack to total', /must go upward/],
    ['spotlight registers R32', /no register R32/],
    ['set total = 1', /write \[ADDRESS\]/],
    ['type "a"', /options tty/],
    ['check R1 == 3', /not true here that R1 == 3\. R1 is 0 /],
    ['check total == 6', /total is 40 \(0x28\)/],
    ['check R1 == 0 and total == 6', /^It is not true here that total == 6\. total is 40 \(0x28\)\.$/],
    ['check R1 == 0 && total == 6', /^It is not true here that R1 == 0 && total == 6\.$/],
    ['check R1 == 3 - 2 * total', /R1 is 0 \(0x0\)\. 3 - 2 \* total is -77/],
    ['compare R1', /needs the reference/],
    ['spotlight view canvas', /no pane "view canvas"/],
    ['execute FLY()', /"FLY\(\)" does not assemble/],
    ['call done()', /halts before it returns/],
    ['repeat 2 times', /never closed/],
    ['run to end', /Did you mean "the end"/],
    ['play to loop in 3s', /whole seconds/],
    ['check the maze is great', /"the maze is perfect"/],
    ['seed 4', /before the first step/],
  ])('%s', async (action, message) => {
    const { mistakes } = await load(OPENING + step('# a comment', action));
    expect(mistakes).toEqual([{ line: 10, message: expect.stringMatching(message) }]);
  });

  test.each([
    ['no title', block('lab', 'program count.asm') + step(), 1, /Start with a title/],
    ['no program', `# T\n${step()}`, 1, /Name the program/],
    ['no step', OPENING, 1, /no step/],
    ['a missing file', `# T\n${block('lab', 'program gone.asm')}${step()}`, 3, /no file gone\.asm/],
    ['a second title', `${OPENING}## One\n# Two`, 8, /one title/],
    ['an action before the steps', `# T\n${block('lab', 'restart')}${step()}`, 3, /belongs in a step/],
    ['a misspelt block', `${OPENING}## One\n${block('qestion')}`, 8, /Did you mean "question"/],
    ['actions in a block with no name', `${OPENING}## One\n${block('', 'run to loop', 'zoom')}`, 8, /```lab/],
    ['an open block', `${OPENING}## One\n\`\`\`lab\nrestart\n\n${step()}`, 11, /line 8 is not closed/],
    ['a question with no answer', `${OPENING}## One\n${block('question', 'ask Why?')}`, 8, /one "expect"/],
    [
      'an unknown answer',
      `${OPENING}## One\n${block('question', 'ask ?', 'expect number x')}`,
      10,
      /named x/,
    ],
    ['pseudocode for data', `${OPENING}## One\n${block('pseudocode', 'total | t')}`, 9, /No instruction/],
    ['a move after play', OPENING + step('play to loop', 'run to done'), 10, /must be the last/],
    ['too many actions', OPENING + step(...Array(301).fill('restart')), 309, /at most 300 actions/],
    [
      'a label where the machine stands',
      OPENING + step('run to done', 'run to done'),
      10,
      /stands at done already/,
    ],
    ['a heading with no space', `${OPENING}## One\n##Two`, 8, /Put a space/],
    ['a picture', `${OPENING}## One\n\n![maze](maze.png)`, 9, /no pictures/],
  ])('%s', async (_, text, line, message) => {
    expect((await load(text)).mistakes).toEqual([{ line, message: expect.stringMatching(message) }]);
  });

  test.each([
    ['ADD(R1', /does not assemble\. count\.asm, line 2/],
    ['BR(.)\nlast: HALT()', /within 10,000,000 instructions/],
    ['.options tty\nRDCHAR()\nlast: HALT()', /waits for a key/],
    ['DIV(R1, R1, R1)\nlast: HALT()', /faults before it gets there\. Division by zero/],
  ])('a program that never arrives: %s', async (program, message) => {
    const { mistakes } = await load(OPENING + step('run to last'), `.include beta.uasm\n${program}`);
    expect(mistakes[0].message).toMatch(message);
  });

  test('several are reported at once', async () => {
    const { mistakes } = await load(OPENING + step('jump', 'restart', 'fly') + step('enlarge it'));
    expect(mistakes.map(({ line }) => line)).toEqual([9, 11, 15]);
  });

  test('a walkthrough with lines dropped or swapped plays or names lines of its own', async () => {
    const lines = readFileSync('assets/walkthroughs/6-recursion.md', 'utf8').split('\n');
    const program = readFileSync('assets/walkthroughs/factorial.asm', 'utf8');
    const lineIndex = fc.nat(lines.length - 1);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(lineIndex, lineIndex), { maxLength: 6 }), async (copies) => {
        const changed = [...lines];
        for (const [from, to] of copies) changed[to] = lines[from];
        const loaded = await load(changed.join('\n'), program, 'factorial.asm');
        expect((loaded.scenes ?? loaded.mistakes).length).toBeGreaterThan(0);
        for (const { line } of loaded.mistakes ?? []) expect(changed[line - 1]).toBeDefined();
      }),
      { numRuns: 40 },
    );
  });
});

describe('text', () => {
  const textOf = (markdown) =>
    parseWalkthrough(`${OPENING}## One\n${markdown}`, MAZE_VOCABULARY).steps[0].text;

  test('HTML stays text', () => {
    const html = '<script>alert(1)</script> <img src="a.png" onerror="alert(1)">';
    expect(textOf(html)).toEqual([{ tag: 'p', children: [html] }]);
  });

  test('a link shows its address, and leads nowhere', () => {
    expect(textOf('[notes](notes.html)')).toEqual([{ tag: 'p', children: ['notes', ' (notes.html)'] }]);
  });

  test('lists, emphasis and code keep their shape', () => {
    const item = {
      tag: 'li',
      children: [{ tag: 'strong', children: ['a'] }, ' ', { tag: 'code', children: ['b'] }],
    };
    expect(textOf('- **a** `b`')).toEqual([{ tag: 'ul', children: [item] }]);
    expect(plainText(textOf(block('asm', '## no step')))).toBe('## no step');
  });
});

describe('files', () => {
  const text = `${OPENING}## Étape\n${block('lab', 'run to loop, 2 times')}`;

  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    [
      'tabs and hard spaces',
      text.replace('## ', '##\u00a0').replace('run to loop,', '  run\tto\u00a0loop,  '),
    ],
  ])('%s reads as a clean file does', async (_, saved) => {
    const { walkthroughs, debug } = startLab();
    const { title, steps } = await walkthroughs.open({ path: writeWalkthrough(saved) });
    await walkthroughs.goTo({ index: 0, animate: false });
    expect([title, steps[0].title, await debug.evaluate({ expression: 'R1' })]).toEqual([
      'Counting',
      'Étape',
      2,
    ]);
  });

  test('a folder lists its walkthroughs, and not its other Markdown', async () => {
    const path = writeWalkthrough(text, { 'README.md': '# Notes\n## More' });
    expect(await startLab().walkthroughs.walkthroughs({ folder: dirname(path) })).toEqual([
      { source: { path }, title: 'Counting', summary: '', stepCount: 1, questionCount: 0 },
    ]);
  });

  test('a lab that is confined to a folder opens none outside it', async () => {
    const { walkthroughs } = startLab({ root: dirname(writeWalkthrough(text)) });
    await expect(walkthroughs.open({ path: writeWalkthrough(text) })).rejects.toThrow(/leads outside/);
  });

  test('the example in the manual plays', async () => {
    const [, example] = /````markdown\n(.*?)````/s.exec(readFileSync('docs/walkthroughs.md', 'utf8'))!;
    const program = readFileSync('assets/examples/first-steps.asm', 'utf8');
    const loaded = await load(example, program, 'first-steps.asm');
    expect(loaded.mistakes).toBeUndefined();
    expect(loaded.scenes.at(-1).question.answer.value).toBe(75);
  });
});
