|; The program that runs your procedure. It lays
|; out a closed maze, picks a start cell at
|; random, and calls perfect_maze.
|;
|; Write your code in perfect_maze.asm, and leave
|; this file as it is: your work is checked
|; against a fresh copy of it.

.include beta.uasm

rows = 8
cols = 32
nb_cells = rows * cols

|; Rc <- the remainder of Ra / Rb, which has the
|; sign of Ra. Rc must be neither Ra nor Rb.
.macro MOD(Ra, Rb, Rc) {
    DIV(Ra, Rb, Rc)
    MUL(Rc, Rb, Rc)
    SUB(Ra, Rc, Rc)
}

|; One line of the memory view: the word v, eight
|; times.
.macro FILL(v) LONG(v) LONG(v) LONG(v) LONG(v) LONG(v) LONG(v) LONG(v) LONG(v)

|; A line through the top walls of 32 cells:
|; solid.
.macro H_LINE() FILL(0xFFFFFFFF)

|; A line through the right walls of 32 cells: the
|; two high bits of each byte.
.macro V_LINE() FILL(0xC0C0C0C0)

|; One row of closed cells, eight lines high.
.macro ROW() {
    H_LINE() H_LINE()
    V_LINE() V_LINE() V_LINE() V_LINE() V_LINE() V_LINE()
}

|; Eight rows, and the wall below the last.
.macro MAZE() {
    ROW() ROW() ROW() ROW() ROW() ROW() ROW() ROW()
    H_LINE() H_LINE()
}

|; The machine starts here, at address 0.
    CMOVE(stack__, SP)
    MOVE(SP, BP)
    BR(main__)

|; The maze starts on the third line of the memory
|; view.
. = 64
maze__:
    MAZE()

|; One bit for each cell: cell c is bit c % 32 of
|; word c / 32.
visited__:
    STORAGE(nb_cells / 32)

|; abs__(value): returns the absolute value in R0.
|; -2^31 has no positive twin in 32 bits, and
|; comes back as it is.
abs__:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1)
    LD(BP, -12, R1)
    SRAC(R1, 31, R0)    |; -1 if negative, else 0
    XOR(R1, R0, R1)     |; to negate: flip bits
    SUB(R1, R0, R0)     |; and add 1
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()

main__:
    |; The start cell is |RANDOM % nb_cells|. With
    |; the remainder taken first, this is right
    |; for -2^31 too.
    CMOVE(nb_cells, R5)
    RANDOM()
    MOD(R0, R5, R6)
    PUSH(R6)
    CALL(abs__, 1)
    MOVE(R0, R6)

    |; The five arguments, the last pushed first.
    CMOVE(maze__, R1)
    CMOVE(rows, R2)
    CMOVE(cols, R3)
    CMOVE(visited__, R4)
    PUSH(R6)
    PUSH(R4)
    PUSH(R3)
    PUSH(R2)
    PUSH(R1)
    CALL(perfect_maze, 5)
    HALT()

.include perfect_maze.asm

|; A landmark in memory. The stack starts right
|; after it and grows upward, past the words
|; reserved here if need be: the rest of memory is
|; free.
    LONG(0xDEADCAFE)
stack__:
    STORAGE(8192)
