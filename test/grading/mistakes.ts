import { edited, model, onlyFrom, STYLES } from './solutions';

const POPS = 'POP(R3)\n    POP(R2)\n    POP(R1)';
const SIGN_CLEARED = 'SHRC(R0, 1, R0)';
const GLOBAL_LIST = [
  ['MOVE(BP, R2)', 'CMOVE(list, R2)'],
  ['SUB(R2, BP, R0)', 'SUBC(R2, list, R0)'],
  ['PUSH(BP)\n    CALL(shuffle', 'CMOVE(list, R0) PUSH(R0)\n    CALL(shuffle'],
  ['CMPEQ(R2, BP, R0)', 'CMPEQC(R2, list, R0)'],
  [/$/, 'list: STORAGE(4)\n'],
];
/** Keeps the cells to come back to on the stack, and branches where the recursion would call. */
const ITERATIVE = [
  [
    'round:',
    'CMOVE(-1, R0) PUSH(R0)\nenter:\nDIVC(R7, 32, R9) SHLC(R9, 2, R9) ADD(R9, R10, R9) LD(R9, 0, R8) CMOVE(1, R0) SHL(R0, R7, R0) OR(R8, R0, R8) ST(R8, 0, R9)\nround:',
  ],
  [
    /PUSH\(R8\) PUSH\(R10\) LD[^]*stuck:/,
    'PUSH(R7) MOVE(R8, R7) BR(enter)\nstuck: POP(R7) CMPLTC(R7, 0, R0) BF(R0, round)',
  ],
];

/** Broken solutions: the name, the text, the first error's code and cause, and what its line holds. */
// prettier-ignore
export const MISTAKES: [string, string, string, string | undefined, string][] = [
  ['a misspelt label', model(['BR(next_neighbour)', 'BR(next_neighbor)']), 'assembly', 'undefined-symbol', 'next_neighbor'],
  ['no procedure of that name', model([/perfect_maze/g, 'Perfect_Maze']), 'assembly', 'undefined-symbol', 'A random'],
  ['code laid over main.asm', model([/$/, 'end = .\n. = 64\nLONG(0) | here\n. = end\n']), 'assembly', 'layout', 'here'],
  ['division by zero', model(['MOD(R0, R1, R2)', 'MOD(R0, R31, R2)']), 'fault', undefined, 'MOD(R0, R31'],
  ['an early HALT', model([`${POPS}\n    LEAVE()`, 'HALT()']), 'no-return', undefined, 'HALT()'],
  ['a counter that never changes', model(['SUBC(R2, 4, R2)\n    LD(R2, 0, R1)', 'LD(R2, -4, R1)']), 'no-return', 'endless-loop', 'BT(R0, next_neighbour)'],
  ['no RTN at the end of the file', model([/LEAVE\(\)\n$/, 'POP(BP)\nPOP(LP) | last\n']), 'fault', 'missing-return', 'last'],
  ['no RTN between procedures', model(['LEAVE()\n\n\n|; Finds', 'POP(BP) POP(LP) | last\n|; Finds']), '', 'missing-return', 'last'],
  ['no visited test', model(['BT(R0, next_neighbour)', '']), 'cycle', 'revisit', 'CALL(perfect_maze'],
  ['a door opened before the visited test', model(['test_visited: ', 'PUSH(R1) PUSH_ARGUMENT(CURR_CELL_ARG) PUSH_ARGUMENT(NB_COLS_ARG) PUSH_ARGUMENT(MAZE_ARG) CALL(connect, 4)\ntest_visited: ']), 'cycle', undefined, 'APPLY_MASK'],
  ['an inverted visited test', model(['BT(R0, next_neighbour)', 'BF(R0, next_neighbour)']), 'unreachable', 'no-doors', 'LEAVE()'],
  ['one neighbour only', model(['BR(next_neighbour)', '']), 'unreachable', 'neighbour-skipped', 'LEAVE()'],
  ['no call of connect', model(['CALL(connect, 4)', 'DEALLOCATE(4)']), 'unreachable', 'door-not-opened', 'CALL(perfect_maze'],
  ['the last column left out', model(['ADDC(R3, 1, R3)', 'ADDC(R3, 2, R3)']), 'unreachable', 'neighbour-skipped', 'LEAVE()'],
  ['wrapping on the left', model(['BEQ(R3, list_right)', 'BEQ(R1, list_right)']), 'outer-wall', 'border-wrap', 'CALL(perfect_maze'],
  ['wrapping on the right', model(['CMPLT(R3, R0, R3)', 'CMPLE(R3, R0, R3)']), 'outer-wall', 'border-wrap', 'CALL(perfect_maze'],
  ['no test at the bottom', model(['BF(R0, shuffle_neighbours)', '']), 'outer-wall', 'past-border', 'CALL(perfect_maze'],
  ['no test at the top', model(['BT(R0, list_below)', '']), 'fault', 'past-border', 'LD(R3, 0, R0)'],
  ['swapped directions', model(['BF(R0, open_top_door)', 'BT(R0, open_top_door)']), 'damaged-wall', 'swapped-directions', 'APPLY_MASK'],
  ['swapped directions, in calls that link R20', edited(STYLES.registers, ['BF(R15, sideways)', 'BT(R15, sideways)']), 'damaged-wall', 'swapped-directions', 'ST(R0, 0, R14)'],
  ['swapped directions, in an auxiliary procedure', edited(STYLES.registers, [/R20/g, 'LP'], ['BF(R15, sideways)', 'BT(R15, sideways)']), 'damaged-wall', 'swapped-directions', 'ST(R0, 0, R14)'],
  ['wrapping, in calls that link R20', edited(STYLES.registers, ['SHRC(R0, 5, R0) BT(R0, drawn)', '']), 'outer-wall', 'border-wrap', 'ST(R0, 0, R14)'],
  ['wrapping, in an auxiliary procedure', edited(STYLES.registers, [/R20/g, 'LP'], ['SHRC(R0, 5, R0) BT(R0, drawn)', '']), 'outer-wall', 'border-wrap', 'ST(R0, 0, R14)'],
  ['swapped masks', model(['TOP_DOOR_BITS = 0x1E', 'TOP_DOOR_BITS = 0xFF'], ['RIGHT_DOOR_BITS = 0xFF', 'RIGHT_DOOR_BITS = 0x1E']), 'damaged-wall', 'swapped-directions', 'APPLY_MASK'],
  ['a mirrored mask', model(['0x1E', '0x78']), 'damaged-wall', 'mirrored-bits', 'APPLY_MASK(R2, 0'],
  ['mirrored bytes', model(['SHLC(R0, 3, R0)', 'XORC(R0, 3, R0) SHLC(R0, 3, R0)']), 'damaged-wall', 'mirrored-bits', 'APPLY_MASK'],
  ['three lines of four', model(['APPLY_MASK(R2, 6, R1)', '']), 'damaged-wall', 'half-open-door', 'APPLY_MASK(R2, 5'],
  ['a post removed', model(['APPLY_MASK(R2, 6, R1)', 'APPLY_MASK(R2, 6, R1)\nAPPLY_MASK(R2, 7, R1)']), 'damaged-wall', undefined, 'APPLY_MASK(R2, 7'],
  ['the door of the upper cell', model(['MOVE(R2, R1)\n', '\n']), 'damaged-wall', 'misplaced-door', 'APPLY_MASK(R2, 0'],
  ['a mask that is not inverted', model(['XORC(Rmask, -1, Rmask)', '']), 'damaged-wall', 'wide-mask', 'APPLY_MASK'],
  ['word offsets in the maze', model(['LINE_BYTES = 32', 'LINE_BYTES = 8'], ['ANDC(Rscratch, ~3, R0)', 'SHRC(Rscratch, 2, R0)']), 'damaged-wall', 'word-offset', 'APPLY_MASK'],
  ['no mark', model(['ST(R0, 0, R2)\n\nlist', '\nlist']), 'visited', 'not-marked', ''],
  ['a mark without OR', model(['OR(R0, R3, R0)', 'MOVE(R3, R0)']), 'visited', 'mark-erased', 'ST(R0, 0, R2)'],
  ['a mirrored bitmap', model(['SHL(R3, R1, R3)', 'XORC(R1, 31, R0) SHL(R3, R0, R3)'], ['SHR(R0, R1, R0)', 'XORC(R1, 31, R3) SHR(R0, R3, R0)']), 'visited', 'mirrored-bits', 'ST(R0, 0, R2)'],
  ['word offsets in the bitmap', model(['SHLC(R0, 2, R0) ', '']), 'visited', 'word-offset', 'ST(R0, 0, R2)'],
  ['a bitmap of its own', model([/LD\(BP, bitmap, Rword\)/, 'CMOVE(mine, Rword)'], [/$/, 'mine: STORAGE(8)\n']), 'visited', 'not-marked', ''],
  ['a store into its code', model(['list_neighbours: ', 'LD(connect, R0) ST(R0, connect)\nlist_neighbours: ']), 'stray-write', undefined, 'ST(R0, connect)'],
  ['a scratch word at a fixed address', model(['list_neighbours: ', 'ST(R1, 30000)\nlist_neighbours: ']), 'stray-write', undefined, '30000'],
  ['a scratch word where the stack will get to', model(['list_neighbours: ', 'LD(9000, R0) ST(R0, 9000)\nlist_neighbours: ']), 'stray-write', undefined, '9000'],
  ['a stray write from one start cell', model(onlyFrom(137, 'ST(R1, 20)')), 'stray-write', undefined, 'ST(R1, 20)'],
  ['a breach from one start cell', model(onlyFrom(255, 'CMOVE(~2, R0) ST(R0, maze__)')), 'outer-wall', undefined, 'maze__'],
  ['an unsaved register in a helper', model(['PUSH(R4)', ''], ['POP(R4)', '']), 'register-clobbered', 'not-saved', 'LD(R3, 0, R4)'],
  ['an unsaved register that the caller needs', model([/(connect:\n.*\n.*\n) {4}PUSH\(R2\)/, '$1'], [/POP\(R2\)(\n.*\n.*\n)$/, '$1']), 'register-clobbered', 'not-saved', 'LD(BP, CELL_B_ARG, R2)'],
  ['an unsaved register that main.asm left the same value in', model(['list_neighbours: ', 'LD(BP, VISITED_ARG, R4)\nlist_neighbours: ']), 'register-clobbered', 'not-saved', 'VISITED_ARG, R4'],
  ['pops in the wrong order', model([POPS, 'POP(R1)\n    POP(R2)\n    POP(R3)']), 'register-clobbered', 'pop-order', 'POP(R1)'],
  ['arguments left on the stack', model(['CALL(connect, 4)', 'CALL(connect, 3)']), 'stack-imbalance', 'left-on-stack', 'CALL(connect, 3)'],
  ['too many arguments removed', model(['CALL(shuffle, 2)', 'CALL(shuffle, 3)']), 'stack-imbalance', 'popped-too-much', 'CALL(shuffle, 3)'],
  ['a missing POP', edited(STYLES.procedures, ['POP(R10) POP(R9)', 'POP(R9)']), 'stack-imbalance', 'left-on-stack', 'PUSH(R10)'],
  ['arguments in the wrong order', model(['PUSH_ARGUMENT(NB_COLS_ARG)\n    PUSH_ARGUMENT(NB_ROWS_ARG)', 'PUSH_ARGUMENT(NB_ROWS_ARG)\n    PUSH_ARGUMENT(NB_COLS_ARG)']), '', 'wrong-arguments', 'CALL(perfect_maze'],
  ['one list for all calls', model(...GLOBAL_LIST), '', 'shared-array', 'LD(R2, 0, R1)'],
  ['a negative RANDOM', model([SIGN_CLEARED, '']), '', 'negative-random', 'LD(R2, 0, R0)'],
  ['a register taken for zero', model(['CMOVE(1, R3)', 'ADDC(R12, 1, R3)']), '', 'unset-register', 'R12'],
  ['no shuffle', model(['CALL(shuffle, 2)', 'DEALLOCATE(2)']), 'not-random', undefined, ''],
  ['RANDOM thrown away', model([SIGN_CLEARED, 'CMOVE(0, R0)']), 'not-random', undefined, 'RANDOM()'],
  ['the same seed in every call', model(['shuffle_neighbours: ', 'CMOVE(7, R0) SEED()\nshuffle_neighbours: ']), 'not-random', 'reseeded', 'SEED()'],
  ['a shuffle in the first call only', model(['shuffle_neighbours: ', 'shuffle_neighbours: LD(stack__, R0) LD(BP, CURR_CELL_ARG, R3) CMPEQ(R0, R3, R0) BF(R0, next_neighbour)\n']), 'not-random', undefined, 'RANDOM()'],
  ['a loop with a stack', edited(STYLES.procedures, ...ITERATIVE), 'not-recursive', undefined, ''],
];
