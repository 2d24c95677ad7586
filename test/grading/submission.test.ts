import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { STARTER_FILES } from '../support/maze';
import { buildOf, findLikenesses, fingerprintOf } from '../../src-main/classroom/similarity';
import { breachOfReport } from '../../src-main/submission/report';
import { readSubmission } from '../../src-main/submission/submission';
import * as team from '../../src-main/submission/team';
import { shippedAssignment } from '../../src-main/coursework/shipped';
import { disguised, pdf, submission, zip } from './archives';
import { model, STYLES } from './solutions';

const messagesOf = (result) => ({ ...result, breaches: result.breaches.map(({ message }) => message) });
const loose = (files) =>
  Object.entries(files).map(([path, content]) => ({
    path,
    size: content.length,
    read: () => Buffer.from(content),
  }));
const read = async (bytes) =>
  messagesOf(await readSubmission(loose({ 'a.zip': bytes }), shippedAssignment('maze')));
const readArchiveName = (name, rules = shippedAssignment('maze')) =>
  messagesOf(team.readArchiveName(name, rules));
const archiveNameOf = (students, rules = shippedAssignment('maze')) => team.archiveNameOf(students, rules);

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

  it.each([
    ['DUPONT_s123456_MARTIN_s654321.zip', ['DUPONT', 'MARTIN'], false],
    ['s123456_DUPONT_s654321_MARTIN (1).zip', ['DUPONT', 'MARTIN'], false],
    ['s123456_s654321.zip', ['', ''], false],
    ['DUPONT_MARTIN_s123456_s654321.zip', ['', ''], true],
    ['s123456_s654321_DUPONT_MARTIN.zip', ['', ''], true],
    ['projet_s123456_DUPONT_s654321_MARTIN.zip', ['', ''], true],
  ])('never pairs a name with the number of the other in %s', (name, names, isUnclear) => {
    const { students, doubt } = readArchiveName(name);
    expect(students).toEqual([
      { id: 's123456', name: names[0] },
      { id: 's654321', name: names[1] },
    ]);
    expect(doubt !== undefined).toBe(isUnclear);
  });

  it.each([
    [{ team: [1, 2], archive: 'hw3-{name}-{id}', studentId: '#####' }, '01234', 'hw3-Le-Noël-01234.zip'],
    [{ team: [1, 1], archive: '{id}' }, 'lnoel', 'lnoel.zip'],
    [{ team: [1, 3] }, 'ln42', 'ln42_LE-NOËL.zip'],
  ])("follows the assignment's rules %o", (rules, id, name) => {
    expect(archiveNameOf([{ id, name: 'Le Noël' }], rules)).toBe(name);
    expect(readArchiveName(name, rules)).toMatchObject({ students: [{ id }], breaches: [] });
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
      archives: ['a.zip'],
    });
  });

  it.each([
    [{ 'inner.zip': submission('mine') }, 'a ZIP inside a ZIP'],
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

  it('are read past bytes that an upload has added at either end', async () => {
    const padded = Buffer.concat([Buffer.from('\r\n'), submission('mine'), Buffer.from('\r\n')]);
    expect(await read(padded)).toMatchObject({ files: { 'perfect_maze.asm': 'mine' }, breaches: [] });
  });

  it('are not those of an inner ZIP, when the outer is cut short', async () => {
    const outer = Buffer.from(zipSync({ 'a.zip': submission('a'), 'b.zip': submission('b') }, { level: 0 }));
    await expect(read(outer.subarray(0, -100))).rejects.toThrow('cut short');
  });

  it('are refused when ZIPs nest too deep, or stand side by side', async () => {
    const wrap = (inner) => zip({ 'inner.zip': inner });
    expect((await read(wrap(wrap(submission('mine'))))).files).toEqual({ 'perfect_maze.asm': 'mine' });
    await expect(read(wrap(wrap(wrap(submission('mine')))))).rejects.toThrow('more than 3 ZIPs');
    await expect(read(zip({ 'a.zip': submission('a'), 'b.zip': submission('b') }))).rejects.toThrow(
      'several ZIPs',
    );
  });

  it('are read or refused, whichever byte is damaged', async () => {
    const bytes = submission('mine '.repeat(20));
    for (let at = 0; at < bytes.length; at++) {
      const damaged = Buffer.from(bytes).fill(bytes[at] ^ 0xff, at, at + 1);
      const outcome = await read(damaged).then(
        ({ files }) => files['perfect_maze.asm'],
        ({ name }) => name,
      );
      expect(['mine '.repeat(20), 'Refusal', undefined]).toContain(outcome);
    }
  });

  it('may be loose, and lack one of several files', async () => {
    const rules = { ...shippedAssignment('maze'), handIn: ['a.asm', 'b.asm', 'c.asm'], optional: [] };
    expect(await readSubmission(loose({ 'B.asm': 'b', 'a.asm': 'a' }), rules)).toMatchObject({
      files: { 'a.asm': 'a', 'b.asm': 'b' },
      breaches: [{ kind: 'layout' }, { message: 'c.asm is missing.' }],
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
  const tooLong = { kind: 'report', message: 'report.pdf has 3 pages, and may have at most 2.' };
  expect(await breachOfReport('report.pdf', await pdf(3), 2)).toEqual(tooLong);
  expect(await breachOfReport('report.pdf', await pdf(3, { ownerPassword: 'mine' }), 2)).toEqual(tooLong);
  const head = '9 0 obj\n<< /Type /ObjStm /N 0 /First 0 /Filter /FlateDecode >>\nstream\n';
  const bomb = [
    await pdf(1),
    Buffer.from(`\n${head}`),
    deflateSync(Buffer.alloc(9 * 2 ** 20)),
    Buffer.from('\nendstream\nendobj\n'),
  ];
  expect(await breachOfReport('report.pdf', Buffer.concat(bomb), 2)).toEqual({
    message: expect.stringContaining("can't be read"),
  });
});

describe('near copies', () => {
  const fingerprint = (text) =>
    fingerprintOf(buildOf({ rules: shippedAssignment('maze'), files: { 'perfect_maze.asm': text } }));
  const othersOf = (texts) =>
    findLikenesses(texts.map(fingerprint)).map((likenesses) => likenesses.map(({ other }) => other));

  it('are told from independent solutions, and from the skeleton', () => {
    const skeleton = STARTER_FILES['perfect_maze.asm'];
    const { procedures, ...others } = STYLES;
    const texts = [procedures, disguised(procedures), ...Object.values(others), skeleton, skeleton];
    expect(othersOf(texts)).toEqual([[1], [0], ...texts.slice(2).map(() => [])]);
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
