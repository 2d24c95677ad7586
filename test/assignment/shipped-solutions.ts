// Right and wrong solutions of the drawing and the heap. A wrong one says what its first finding is, and on which line.
import { readFileSync } from 'node:fs';
import { changed } from './support';

const read = (path) => readFileSync(path, 'utf8');
const squares = (name) => read(`test/fixtures/squares/${name}.asm`);
const [square, fractal] = ['square', 'fractal'].map((name) =>
  read(`assets/assignments/squares/private/${name}.asm`),
);
const heap = read('assets/assignments/heap/private/heap.asm');

const drawing = (squareText, fractalText) => ({ 'square.asm': squareText, 'fractal.asm': fractalText });
const inSquare = (from, to) => drawing(changed(square, from, to), fractal);
const inFractal = (from, to) => drawing(square, changed(fractal, from, to));
const inHeap = (from, to) => ({ 'heap.asm': changed(heap, from, to) });

export const RIGHT = {
  squares: [
    drawing(square, fractal),
    drawing(squares('sides'), squares('corner-loop')),
    drawing(squares('turning'), squares('mutual')),
    drawing(squares('scanning'), squares('corner-loop')),
  ],
  heap: [
    heap,
    ...['link-address', 'recursive', 'rebuilding'].map((name) => read(`test/fixtures/heap/${name}.asm`)),
  ].map((text) => ({ 'heap.asm': text })),
};

// prettier-ignore
export const WRONG = {
  squares: [
    ['the last pixel of each side left out', inSquare('CMPLE(R5', 'CMPLT(R5'),
      /the pixel \(12, 22\) is missing.* without having drawn \(12, 22\)/, 'RTN()'],
    ['x and y swapped', inSquare('-12, R1)\n    LD(BP, -16, R2', '-16, R1)\n    LD(BP, -12, R2'),
      /16 pixels are extra and 16 are missing.* plot\(18, 8\) draws \(18, 8\)/, 'PLOT_BESIDE(R5, R4)'],
    ['one side drawn twice', inSquare('PLOT_BESIDE(R3, R5)', 'PLOT_BESIDE(R4, R5)'),
      /3 pixels are missing and none is extra; the first missing one is \(12, 19\)/, 'RTN()'],
    ['arguments of plot left on the stack', inSquare('CALL(plot, 2)', 'CALL(plot)'),
      /plot takes 2 arguments, but after this call 0 words are removed.* 3 more calls/, 'PLOT_BESIDE(R5, R4)'],
    ['a counter that never moves', inSquare('ADDC(R5, 1, R5)', 'ADDC(R5, 1, R0)'),
      /keeps going round the loop/, 'BT(R0, square_sides)'],
    ['a counter that nothing sets', inSquare('    MOVE(R4, R5)\n', ''),
      /R5 is read here before anything has set it/, 'PLOT_BESIDE(R5, R4)'],
    ['a store into the canvas', inSquare('    MOVE(R4, R5)\n', '    MOVE(R4, R5)\n    ST(R31, canvas)\n'),
      /only plot may write/, 'ST(R31, canvas)'],
    ['no base case', inFractal('BT(R0, fractal_done)', ''),
      /never ends.* fractal\(10, 20, 0\) calls itself with the arguments/, 'ON_CORNER(R4, R4)'],
    ['a base case too soon', inFractal('CMPLTC(R3, 2', 'CMPLEC(R3, 2'),
      /16 pixels are missing.* fractal returns here without having drawn \(28, 18\)/, 'RTN()'],
    ['a radius that does not shrink', inFractal('SRAC(R3, 1, R5)', 'MOVE(R3, R5)'),
      /^The recursion .* fractal\(.*, 2\) calls fractal\(.*, 2\)/, 'ON_CORNER(R4, R4)'],
    ['a corner forgotten', inFractal('ON_CORNER(R3, R3)', ''),
      /14 pixels are missing and none is extra/, 'RTN()'],
    ['a register not saved', drawing(square, changed(changed(fractal, ' PUSH(R5)\n    LD', '\n    LD'), 'POP(R5) ', '')),
      /changes R5 here, without having saved it/, 'SRAC(R3, 1, R5)'],
    ['arguments pushed first to last', inFractal('PUSH(R3) PUSH(R2) PUSH(R1)', 'PUSH(R1) PUSH(R2) PUSH(R3)'),
      /Called from here, square\(2, 20, 30\) draws/, 'CALL(square, 3)'],
    ['squares for fractals', inFractal('CALL(fractal, 3)', 'CALL(square, 3)'),
      /Called from here, square\(28, 18, 1\) draws \(27, 17\), which should be blank/, 'ON_CORNER(R4, R4)'],
  ],
  heap: [
    ['the header returned', inHeap('ADDC(R2, CONTENTS, R0)', 'MOVE(R2, R0)'),
      /should be 0x3FC08\. This instruction copies 0x3FC00 from R2 to R0/, 'MOVE(R2, R0)'],
    ['words for bytes', inHeap('    MULC(Rend, 4, Rend)\n', ''),
      /FP is 0x3FC0C, and should be 0x3FC18\. This instruction makes/, 'END_OF(R2, R0)'],
    ['no room for the new header', inHeap('    SUBC(R5, HEADER_WORDS, R5)\n', ''),
      /^The size field of the block at 0x3FC18 is 250, and should be 248\./, 'ST(R5, SIZE, R0)'],
    ['a split that leaves an empty block', inHeap('CMPLEC(R5, HEADER', 'CMPLTC(R5, HEADER'),
      /^The size field of the block at 0x3FC00 is 249.* over the right value/, 'ST(R1, SIZE, R2)'],
    ['an exact fit passed over', inHeap('CMPLE(R1, R5', 'CMPLT(R1, R5'),
      /^p is 0, and should be 0x3FFFC/, 'CMOVE(0, R0)'],
    ['FP not moved', inHeap('    MOVE(R4, FP)\n', ''),
      /FP is 0x3FC00, and should be 0x3FC18\. malloc returns here without having changed it/, 'RTN()'],
    ['the block before forgotten', inHeap('    MOVE(R2, R3)\n', ''),
      /has 3 blocks, and should have 4.* though it was right before the call/, 'MOVE(R4, FP)'],
    ['a size of 0 served', inHeap('CMPLTC(R1, 1', 'CMPLTC(R1, 0'),
      /^p is 0x3FC08, and should be 0\. This instruction makes the value 0x3FC08/, 'ADDC(R2, CONTENTS, R0)'],
    ['free(0) not caught', inHeap('    BEQ(R1, free_done)\n', ''),
      /R1 holds -8.* null pointer/, 'ST(R3, NEXT, R1)'],
    ['no merge with the block before', inHeap('    MERGE(R2, R1)\n', ''),
      /the next field of the block at 0x3FC00 is 0x3FC14, and should be 0x3FC64/, 'ST(R1, NEXT, R2)'],
    ['a merge that loses the header', inHeap('    ADDC(R0, HEADER_WORDS, R0)\n', ''),
      /^The size field of the block at 0x3FC00 is 6, and should be 8\./, 'MERGE(R2, R1)'],
    ['a block linked to itself', inHeap('ST(R3, NEXT, R1)', 'ST(R1, NEXT, R1)'),
      /never ends: the next field of the block at 0x3FC00 is 0x3FC00, and should be 0\./, 'ST(R1, NEXT, R1)'],
    ['the contents taken for the header', inHeap('    SUBC(R1, CONTENTS, R1)\n', ''),
      /loads 0x3FC08 from argument 1, which ends up in FP/, 'LD(BP, -12, R1)'],
    ['a register not restored', inHeap('POP(R5) POP(R4)', 'POP(R4) POP(R4)'),
      /changes R5 here, and does not restore it/, 'SUBC(R5, HEADER_WORDS, R5)'],
  ],
};
