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
    ['the last pixel of each side left out', inSquare('CMPLE(R5', 'CMPLT(R5')],
    ['x and y swapped', inSquare('-12, R1)\n    LD(BP, -16, R2', '-16, R1)\n    LD(BP, -12, R2')],
    ['one side drawn twice', inSquare('PLOT_BESIDE(R3, R5)', 'PLOT_BESIDE(R4, R5)')],
    ['arguments of plot left on the stack', inSquare('CALL(plot, 2)', 'CALL(plot)')],
    ['a counter that never moves', inSquare('ADDC(R5, 1, R5)', 'ADDC(R5, 1, R0)')],
    ['a counter that nothing sets', inSquare('    MOVE(R4, R5)\n', '')],
    ['a store into the canvas', inSquare('    MOVE(R4, R5)\n', '    MOVE(R4, R5)\n    ST(R31, canvas)\n')],
    ['no base case', inFractal('BT(R0, fractal_done)', '')],
    ['a base case too soon', inFractal('CMPLTC(R3, 2', 'CMPLEC(R3, 2')],
    ['a radius that does not shrink', inFractal('SRAC(R3, 1, R5)', 'MOVE(R3, R5)')],
    ['a corner forgotten', inFractal('ON_CORNER(R3, R3)', '')],
    ['a register not saved', drawing(square, changed(changed(fractal, ' PUSH(R5)\n    LD', '\n    LD'), 'POP(R5) ', ''))],
    ['arguments pushed first to last', inFractal('PUSH(R3) PUSH(R2) PUSH(R1)', 'PUSH(R1) PUSH(R2) PUSH(R3)')],
    ['squares for fractals', inFractal('CALL(fractal, 3)', 'CALL(square, 3)')],
  ],
  heap: [
    ['the header returned', inHeap('ADDC(R2, CONTENTS, R0)', 'MOVE(R2, R0)')],
    ['words for bytes', inHeap('    MULC(Rend, 4, Rend)\n', '')],
    ['no room for the new header', inHeap('    SUBC(R5, HEADER_WORDS, R5)\n', '')],
    ['a split that leaves an empty block', inHeap('CMPLEC(R5, HEADER', 'CMPLTC(R5, HEADER')],
    ['an exact fit passed over', inHeap('CMPLE(R1, R5', 'CMPLT(R1, R5')],
    ['FP not moved', inHeap('    MOVE(R4, FP)\n', '')],
    ['the block before forgotten', inHeap('    MOVE(R2, R3)\n', '')],
    ['a size of 0 served', inHeap('CMPLTC(R1, 1', 'CMPLTC(R1, 0')],
    ['free(0) not caught', inHeap('    BEQ(R1, free_done)\n', '')],
    ['no merge with the block before', inHeap('    MERGE(R2, R1)\n', '')],
    ['a merge that loses the header', inHeap('    ADDC(R0, HEADER_WORDS, R0)\n', '')],
    ['a block linked to itself', inHeap('ST(R3, NEXT, R1)', 'ST(R1, NEXT, R1)')],
    ['the contents taken for the header', inHeap('    SUBC(R1, CONTENTS, R1)\n', '')],
    ['a register not restored', inHeap('POP(R5) POP(R4)', 'POP(R4) POP(R4)')],
  ],
};
