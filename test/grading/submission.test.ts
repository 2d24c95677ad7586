import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { STARTER_FILES } from '../../src-main/grading/assignment-files';
import { buildSolution, readerOf } from '../../src-main/grading/check/build';
import { Solution } from '../../src-main/grading/check/solution';
import { findLikenesses, fingerprintOf } from '../../src-main/classroom/similarity';
import { breachOfReport } from '../../src-main/submission/report';
import { readSubmission } from '../../src-main/submission/submission';
import { archiveNameOf, readArchiveName } from '../../src-main/submission/team';
import { scratchFolder } from '../support/cli';
import { disguised, pdf, submission, zip } from './archives';
import { model, STYLES } from './solutions';

const read = (bytes) => readSubmission(join(scratchFolder({ 'a.zip': bytes }), 'a.zip'));

describe("a ZIP's name", () => {
  it.each([
    's123456_DUPONT_s654321_MARTIN.zip',
    's123456_LEFÈVRE_s654321_MÜLLER-STRASSE.zip'.normalize('NFD'),
    "s123456_VAN_DER_BERG_s654321_D'HONDT.zip",
    's123456_DE LA TOUR_s654321_SS.zip',
  ])('keeps the rules as %s', (name) => {
    expect(readArchiveName(name)).toMatchObject({
      students: [{ id: 's123456' }, { id: 's654321' }],
      breaches: [],
    });
  });

  it.each([
    ['S123456_Dupont_s654321_martin.ZIP', 2, 'should be s123456_DUPONT_s654321_MARTIN.zip'],
    ['s123456_DUPONT_s654321_MARTIN (1).zip', 2, 'not of the form'],
    ['123456-DUPONT-654321-MARTIN.zip', 2, 'not of the form'],
    ['s123456_DUPONT.zip', 1, 'not of the form'],
    ['s1234567_DUPONT_s65432_MARTIN.zip', 0, 'not of the form'],
  ])('breaks them as %s', (name, count, breach) => {
    const { students, breaches } = readArchiveName(name);
    expect([students.length, breaches]).toEqual([count, [expect.stringContaining(breach)]]);
  });

  it('is made from what students type, and then keeps the rules', () => {
    const name = archiveNameOf([
      { id: ' 012345', name: 'van der Berg' },
      { id: 'S654321', name: 'Lefèvre' },
    ]);
    expect(name).toBe('s012345_VAN-DER-BERG_s654321_LEFÈVRE.zip');
    expect(readArchiveName(name).breaches).toEqual([]);
  });

  it.each([
    ['s12345', 'A'],
    ['s1234567', 'A'],
    ['s654321', 'A'],
    ['s123456', '../A'],
    ['s123456', ''],
  ])('is refused for %s %s', (id, name) => {
    expect(() =>
      archiveNameOf([
        { id, name },
        { id: 's654321', name: 'B' },
      ]),
    ).toThrow(expect.objectContaining({ name: 'Refusal' }));
  });
});

describe("a ZIP's contents", () => {
  it('may have the litter of macOS, and a report of two pages', async () => {
    const others = { '.DS_Store': 'x', '__MACOSX/._perfect_maze.asm': 'x', 'report.pdf': await pdf(2) };
    expect(await read(submission('é\r\n', others))).toEqual({
      files: { 'perfect_maze.asm': 'é\n' },
      breaches: [],
    });
  });

  it.each([
    [{ 'team/perfect_maze.asm': 'mine' }, 'inside a folder'],
    [{ 'team\\perfect_maze.asm': 'mine' }, 'inside a folder'],
    [{ 'Perfect_Maze.ASM': 'mine' }, 'should be named perfect_maze.asm'],
    [{ 'perfect_maze.asm.txt': 'mine' }, 'should be named perfect_maze.asm'],
    [
      { 'old/perfect_maze.asm': 'old', 'perfect_maze.asm': 'mine' },
      'may not be handed in: old/perfect_maze.asm',
    ],
    [{ 'main.asm': '', 'perfect_maze.asm': 'mine' }, 'may not be handed in: main.asm'],
    [{ '../perfect_maze.asm': 'evil', 'perfect_maze.asm': 'mine' }, 'lead outside'],
    [{ 'report.pdf': 'words', 'perfect_maze.asm': 'mine' }, "can't be read as a PDF"],
  ])('give the solution, and a breach, for %o', async (files, breach) => {
    expect(await read(zip(files))).toMatchObject({
      files: { 'perfect_maze.asm': 'mine' },
      breaches: [expect.stringContaining(breach)],
    });
  });

  it('are refused when a byte has changed', async () => {
    const bytes = submission(STYLES.model);
    bytes[bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 16] ^= 1;
    await expect(read(bytes)).rejects.toThrow('checksum of perfect_maze.asm');
  });

  it('are not called damaged for a method of compression that is not read', async () => {
    const bytes = submission(STYLES.model);
    const bzip2 = 12;
    bytes.writeUInt16LE(bzip2, bytes.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 10);
    await expect(read(bytes)).rejects.toThrow('unusual method');
  });

  it('are refused when they unpack to too much, whatever size they claim', async () => {
    const bomb = submission(new Uint8Array(8 * 2 ** 20).fill(32));
    await expect(read(bomb)).rejects.toThrow('unpacks to 8 MB');
    bomb.writeUInt32LE(100, bomb.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    await expect(read(bomb)).rejects.toThrow('too many bytes');
  });
});

it('counts the pages of a report, and unpacks no bomb in one', async () => {
  expect(await breachOfReport(Buffer.from(await pdf(3)))).toBe(
    'report.pdf has 3 pages, and may have at most 2.',
  );
  const head = '9 0 obj\n<< /Type /ObjStm /N 0 /First 0 /Filter /FlateDecode >>\nstream\n';
  const bomb = [
    await pdf(1),
    Buffer.from(`\n${head}`),
    deflateSync(Buffer.alloc(9 * 2 ** 20)),
    Buffer.from('\nendstream\nendobj\n'),
  ];
  expect(await breachOfReport(Buffer.concat(bomb))).toContain("can't be read");
});

describe('near copies', () => {
  const fingerprint = (text) =>
    fingerprintOf(new Solution(buildSolution(readerOf({ 'perfect_maze.asm': text })).program!));
  const othersOf = (texts) =>
    findLikenesses(texts.map(fingerprint)).map((likenesses) => likenesses.map(({ other }) => other));

  it('are told from independent solutions, and from the skeleton', () => {
    const skeleton = STARTER_FILES['perfect_maze.asm'];
    const texts = [...Object.values(STYLES), skeleton, skeleton, disguised(STYLES.procedures)];
    expect(othersOf(texts)).toEqual([[], [], [], [6], [], [], [3]]);
  });

  it('are found after moving procedures, padding and small changes', () => {
    const padded = model(
      [/^ {4}LD/gm, 'ADD(R31, R31, R31) MOVE(R1, R1) LD'],
      ['SHLC(R2, 2, R2)', 'MULC(R2, 4, R2)'],
    );
    const [, before, shuffle, after] = /([^]*)(\|; shuffle\([^]*?LEAVE\(\)\n)([^]*)/.exec(padded)!;
    expect(othersOf([STYLES.model, STYLES.rotation, disguised(before + after + shuffle)])).toEqual([
      [2],
      [],
      [0],
    ]);
  });

  it('are found for each of a hundred that are all alike', () => {
    expect(
      findLikenesses(Array(100).fill(fingerprint(STYLES.model))).every(
        (likenesses) => likenesses[0].share === 1,
      ),
    ).toBe(true);
  });
});
