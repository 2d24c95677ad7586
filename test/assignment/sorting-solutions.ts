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
  ['the skeleton', read('assets/assignments/sorting/sort.asm'), /./, ''],
  ['descending', changed(insertion, 'CMPLT(R5, R6, R7)', 'CMPLT(R6, R5, R7)'), /./, ''],
  ['one word too many', changed(insertion, 'CMPLT(R3, R2, R0)', 'CMPLE(R3, R2, R0)'), /./, ''],
  ['no test for the start', changed(insertion, 'BT(R0, place)', ''), /./, ''],
  ['words for bytes', changed(insertion, 'MULC(R3, 4, R4)', 'MOVE(R3, R4)'), /./, ''],
  ['arguments swapped', changed(changed(insertion, '-12, R1', '-16, R1'), '-16, R2', '-12, R2'), /./, ''],
  ['a register not saved', changed(changed(insertion, ' PUSH(R7)', ''), 'POP(R7) ', ''), /./, ''],
  ['pops in the wrong order', changed(insertion, 'POP(R7) POP(R6)', 'POP(R6) POP(R7)'), /./, ''],
  ['a counter that nothing sets', changed(insertion, 'CMOVE(1, R3)', ''), /./, ''],
  ['a counter that stands still', changed(insertion, 'ADDC(R3, 1, R3)', ''), /./, ''],
  [
    'comparing by subtracting',
    changed(insertion, 'CMPLT(R5, R6, R7)', 'SUB(R5, R6, R7) SHRC(R7, 31, R7)'),
    /./,
    '',
  ],
  ['equal words swapped for ever', changed(gnome, 'CMPLE(R13, R14', 'CMPLT(R13, R14'), /./, ''],
  ['no test for the smallest case', changed(merge, 'CMPLTC(n, 2, R0)', 'CMPLTC(n, 1, R0)'), /./, ''],
  ['the empty array forgotten', changed(merge, 'CMPLTC(n, 2, R0)', 'CMPEQC(n, 1, R0)'), /./, ''],
  ['pairs left unsorted', changed(quick, 'CMPLEC(R2, 1, R0)', 'CMPLEC(R2, 2, R0)'), /./, ''],
  ['only eight words sorted', changed(insertion, 'CMOVE(1, R3)', 'CMOVE(1, R3) ANDC(R2, 15, R2)'), /./, ''],
  ['a misspelt name', changed(insertion, 'sort:', 'Sort:'), /./, ''],
];
