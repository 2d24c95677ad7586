|; A solution with one wrong line. To stay short,
|; it tries the four directions in turn from a
|; random first one, and knows that a row has 32
|; cells.

MAZE_ARG = -12
VISITED_ARG = -24
CELL_ARG = -28

|; R0 <- the address of the word that holds
|; Rcell's visited bit. Changes R4.
.macro VISITED_WORD(Rcell) SHRC(Rcell, 5, R0) SHLC(R0, 2, R0) LD(BP, VISITED_ARG, R4) ADD(R0, R4, R0)

|; Pushes the argument at BP + offset, to hand it
|; on. Changes R0.
.macro PASS(offset) LD(BP, offset, R0) PUSH(R0)

|; perfect_maze(maze, nb_rows, nb_cols, visited,
|; curr_cell)
|; R1 is the cell, R2 the neighbour, and R3 the
|; direction. R4 is scratch.
perfect_maze:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    ALLOCATE(1)         |; the first direction
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4)
    LD(BP, CELL_ARG, R1)

    VISITED_WORD(R1)
    CMOVE(1, R3)
    SHL(R3, R1, R3)
    LD(R0, 0, R4)
    OR(R4, R3, R4)
    ST(R4, 0, R0)

    RANDOM()
    SHRC(R0, 30, R3)
    SHLC(R3, 2, R3)     |; 0, 4, 8 or 12
    ST(R3, 0, BP)

try_direction:
    LD(R3, distances, R0)
pick_neighbour:
    ADD(R1, R0, R2)
    SHRC(R2, 8, R0)     |; 0 for cells 0 to 255
    BNE(R0, next_direction)
    CMPLTC(R3, 8, R0)
    BF(R0, test_visited)

test_row:               |; sideways: same row?
    DIVC(R1, cols, R4)  |; the cell's row
neighbours_row:
    DIVC(R1, cols, R0)  |; the neighbour's row
compare_rows:
    CMPEQ(R0, R4, R0)
    BF(R0, next_direction)

test_visited:
    VISITED_WORD(R2)
    LD(R0, 0, R0)
    SHR(R0, R2, R0)
    ANDC(R0, 1, R0)
    BT(R0, next_direction)

connect_cells:
    PUSH(R2) PUSH(R1) PASS(MAZE_ARG)
    CALL(connect, 3)
    PUSH(R2) PASS(VISITED_ARG) PASS(-20) PASS(-16) PASS(MAZE_ARG)
    CALL(perfect_maze, 5)

next_direction:
    ADDC(R3, 4, R3)
    ANDC(R3, 12, R3)
    LD(BP, 0, R0)
    CMPEQ(R0, R3, R0)
    BF(R0, try_direction)

    POP(R4) POP(R3) POP(R2) POP(R1)
    MOVE(BP, SP) POP(BP) POP(LP)
    RTN()

distances:              |; left, right, up, down
    LONG(-1) LONG(1) LONG(-cols) LONG(cols)

|; connect(maze, cell_a, cell_b): opens the door
|; between two neighbours. R1 is the cell that
|; owns the door, R2 the mask, and R3 to R4 its
|; lines, in bytes.
connect:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4)
    LD(BP, -16, R1)
    LD(BP, -20, R2)
    SUB(R2, R1, R3)
    CMPEQC(R3, -1, R0)  |; leftward and downward,
    CMPEQC(R3, cols, R4) |; the door is cell_b's
    OR(R0, R4, R0)
    BF(R0, choose_door)
    MOVE(R2, R1)

choose_door:
    ANDC(R3, 1, R0)     |; odd means sideways
    CMOVE(0xFF, R2) CMOVE(3 * 32, R3) CMOVE(6 * 32, R4)
    BT(R0, locate_door)
    CMOVE(0x1E, R2) CMOVE(0, R3) CMOVE(32, R4)

locate_door:
    SHLC(R1, 3, R0)
    SHL(R2, R0, R2)     |; into the cell's byte
    XORC(R2, -1, R2)
    ANDC(R1, 28, R0)    |; its word in the line
    SHRC(R1, 5, R1)
    MULC(R1, 8 * 32, R1) |; the row
    ADD(R1, R0, R1)
    LD(BP, MAZE_ARG, R0)
    ADD(R1, R0, R1)
    ADD(R1, R3, R3)
    ADD(R1, R4, R4)

mask_line:
    LD(R3, 0, R0)
    AND(R0, R2, R0)
    ST(R0, 0, R3)
    ADDC(R3, 32, R3)
    CMPLE(R3, R4, R0)
    BT(R0, mask_line)

    POP(R4) POP(R3) POP(R2) POP(R1)
    POP(BP) POP(LP)
    RTN()
