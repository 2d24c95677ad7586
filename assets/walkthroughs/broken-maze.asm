|; A maze by the binary tree method, with one
|; wrong line. Each cell in turn opens its top
|; door or its right door, as a coin falls. In the
|; top row it must be the right one, and in the
|; last column the top one.

.include beta.uasm

rows = 8
cols = 32
LINE_BYTES = 32

|; The closed maze, as in the demonstration.
.macro PAIR(word) LONG(word) LONG(word)
.macro LINE(word) {
    PAIR(word) PAIR(word) PAIR(word) PAIR(word)
}
.macro TOP_WALLS() LINE(-1) LINE(-1)
.macro POSTS() LINE(0xC0C0C0C0) LINE(0xC0C0C0C0)
.macro ROW() TOP_WALLS() POSTS() POSTS() POSTS()

    CMOVE(stack__, SP)
    MOVE(SP, BP)
    BR(main__)

. = 64
maze__:
    ROW() ROW() ROW() ROW()
    ROW() ROW() ROW() ROW()
    TOP_WALLS()
visited__:              |; this method needs none
    STORAGE(8)

|; Clears the bits that R0 holds, in some lines
|; of the cell in R3 and R4.
.macro OPEN(first, count) {
    SHL(R0, R4, R0)
    PUSH(R0)
    CMOVE(count, R0)
    PUSH(R0)
    ADDC(R3, first * LINE_BYTES, R0)
    PUSH(R0)
    CALL(clear_bits, 3)
}

|; R1 is the row and R2 the column. R3 is the
|; address of the cell's first word, and R4 the
|; place of its byte, in bits. R5 is true in the
|; top row, and R6 in the last column.
main__:
    CMOVE(0, R1)
    CMOVE(maze__, R3)
    CMOVE(0, R4)
next_row:
    CMOVE(0, R2)

test_row:
    CMPEQC(R1, 0, R5)        |; the top row?
test_column:
    CMPEQC(R1, cols - 1, R6) |; the last column?
choose_door:
    AND(R5, R6, R0)
    BT(R0, next_cell)        |; the corner: none
    BT(R5, open_right)
    BT(R6, open_top)
    RANDOM()
    CMPLTC(R0, 0, R0)
    BT(R0, open_top)

open_right:
    CMOVE(0xFF, R0)
    OPEN(3, 4)
    BR(next_cell)
open_top:
    CMOVE(0x1E, R0)
    OPEN(0, 2)

next_cell:
    ADDC(R2, 1, R2)
    ADDC(R4, 8, R4)
    CMPLTC(R4, 32, R0)
    BT(R0, test_row)
    CMOVE(0, R4)             |; on to a new word
    ADDC(R3, 4, R3)
    CMPLTC(R2, cols, R0)
    BT(R0, test_row)
    ADDC(R3, 7 * LINE_BYTES, R3)
    ADDC(R1, 1, R1)
    CMPLTC(R1, rows, R0)
    BT(R0, next_row)
    HALT()

|; clear_bits(address, count, bits)
|; Clears the bits in count words, each a line
|; below the last.
clear_bits:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R7) PUSH(R8) PUSH(R9)
    LD(BP, -12, R7)
    LD(BP, -16, R8)
    LD(BP, -20, R9)
    XORC(R9, -1, R9)         |; the mask
mask_line:
    LD(R7, 0, R0)
    AND(R0, R9, R0)
    ST(R0, 0, R7)
    ADDC(R7, LINE_BYTES, R7)
    SUBC(R8, 1, R8)
    BNE(R8, mask_line)
    POP(R9) POP(R8) POP(R7)
    POP(BP) POP(LP)
    RTN()

stack__:
    STORAGE(64)
