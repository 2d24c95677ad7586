import { readFileSync } from 'node:fs';
import { changed } from './support';

const read = (path) => readFileSync(path, 'utf8');
export const RIGHT = Object.fromEntries(
  ['insertion', 'gnome', 'merge'].map((name) => [name, read(`test/fixtures/sorting/${name}.asm`)]),
);
const { insertion, gnome, merge } = RIGHT;
const quick = read('assets/assignments/sorting/private/sort.asm');

/** A name, the text, what the first finding says, and what stands on its line. */
export const WRONG: [string, string, RegExp, string][] = [
  [
    'the skeleton',
    read('assets/assignments/sorting/sort.asm'),
    /5 at index 0, where 1 should be.* returns here without/,
    'RTN()',
  ],
  ['descending', changed(insertion, 'CMPLT(R5, R6, R7)', 'CMPLT(R6, R5, R7)'), /This store writes/, 'ST('],
  [
    'one word too many',
    changed(insertion, 'CMPLT(R3, R2, R0)', 'CMPLE(R3, R2, R0)'),
    /data\[5\], past the end/,
    'ST(R6',
  ],
  ['no test for the start', changed(insertion, 'BT(R0, place)', ''), /data\[-1\], before the start/, 'ST(R6'],
  ['words for bytes', changed(insertion, 'MULC(R3, 4, R4)', 'MOVE(R3, R4)'), /word offset/, 'LD(R4, 0'],
  [
    'arguments swapped',
    changed(changed(insertion, '-12, R1', '-16, R1'), '-16, R2', '-12, R2'),
    /its base R4 holds 9/,
    'LD(',
  ],
  [
    'a register not saved',
    changed(changed(insertion, ' PUSH(R7)', ''), 'POP(R7) ', ''),
    /changes R7 here, without having saved/,
    'CMPLT(R5',
  ],
  [
    'pops in the wrong order',
    changed(insertion, 'POP(R7) POP(R6)', 'POP(R6) POP(R7)'),
    /restores R6 from the word where it saved another/,
    'POP(R6)',
  ],
  [
    'a counter that nothing sets',
    changed(insertion, 'CMOVE(1, R3)', ''),
    /R3 is read here before anything has set it/,
    'CMPLT(R3',
  ],
  [
    'a counter that stands still',
    changed(insertion, 'ADDC(R3, 1, R3)', ''),
    /keeps going round the loop/,
    'BR(outer)',
  ],
  [
    'comparing by subtracting',
    changed(insertion, 'CMPLT(R5, R6, R7)', 'SUB(R5, R6, R7) SHRC(R7, 31, R7)'),
    /2147483647 at index 0/,
    'ST(',
  ],
  [
    'equal words swapped for ever',
    changed(gnome, 'CMPLE(R13, R14', 'CMPLT(R13, R14'),
    /keeps going round the loop/,
    'BR(look)',
  ],
  [
    'no test for the smallest case',
    changed(merge, 'CMPLTC(n, 2, R0)', 'CMPLTC(n, 1, R0)'),
    /recursion never ends/,
    'SORT(',
  ],
  [
    'the empty array forgotten',
    changed(merge, 'CMPLTC(n, 2, R0)', 'CMPEQC(n, 1, R0)'),
    /recursion never ends/,
    'SORT(',
  ],
  [
    'pairs left unsorted',
    changed(quick, 'CMPLEC(R2, 1, R0)', 'CMPLEC(R2, 2, R0)'),
    /2 at index 0, where 1 should be/,
    'RTN()',
  ],
  [
    'a length cut down to four bits',
    changed(insertion, 'CMOVE(1, R3)', 'CMOVE(1, R3) ANDC(R2, 15, R2)'),
    /of its 16 words are wrong/,
    'RTN()',
  ],
  ['a misspelt name', changed(insertion, 'sort:', 'Sort:'), /no label sort/, ''],
];
