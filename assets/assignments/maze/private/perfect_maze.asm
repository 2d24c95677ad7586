|; A random perfect maze, by depth-first search.
|;
|; From the current cell, try the neighbours in
|; random order. Open the door to each that is
|; still unvisited, and go on from there. A door
|; only ever leads to a new cell, so no cycle can
|; form; every neighbour is tried, so no cell is
|; left out.
|;
|; Every procedure takes its arguments on the
|; stack, and restores all registers but R0.

LINE_BYTES = 32            |; a line of pixels
ROW_BYTES = 8 * LINE_BYTES |; a row of cells
|; The bits that a door clears in its cell's byte.
TOP_DOOR_BITS = 0x1E
RIGHT_DOOR_BITS = 0xFF

|; Opens a frame. The locals then start at BP, and
|; the first argument is at BP - 12.
.macro ENTER() PUSH(LP) PUSH(BP) MOVE(SP, BP)

|; Drops the locals, closes the frame and returns.
.macro LEAVE() MOVE(BP, SP) POP(BP) POP(LP) RTN()

|; Pushes the argument at BP + offset, to hand it
|; on. Changes R0.
.macro PUSH_ARGUMENT(offset) {
    LD(BP, offset, R0)
    PUSH(R0)
}

|; Adds Rvalue to the list that ends at the
|; address Rend, and moves Rend past it.
.macro APPEND(Rvalue, Rend) {
    ST(Rvalue, 0, Rend)
    ADDC(Rend, 4, Rend)
}

|; Rword <- the address of the word that holds
|; Rcell's bit, in the bitmap whose address is the
|; argument at BP + bitmap. Changes R0.
.macro VISITED_WORD(bitmap, Rcell, Rword) {
    SHRC(Rcell, 5, R0)  |; 32 cells to a word
    SHLC(R0, 2, R0)     |; 4 bytes to a word
    LD(BP, bitmap, Rword)
    ADD(Rword, R0, Rword)
}


|; perfect_maze(maze, nb_rows, nb_cols, visited,
|;              curr_cell)
|; Joins to curr_cell every unvisited cell that
|; can be reached from it.
MAZE_ARG = -12          |; the maze's address
NB_ROWS_ARG = -16
NB_COLS_ARG = -20
VISITED_ARG = -24       |; the bitmap's address
CURR_CELL_ARG = -28
|; The neighbours are a local list of up to four
|; words, from BP up to R2. R1 holds the current
|; cell, and later the neighbour being tried. R3
|; is scratch.
perfect_maze:
    ENTER()
    ALLOCATE(4)
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    LD(BP, CURR_CELL_ARG, R1)

mark_visited:       |; 1. V[c] = 1
    VISITED_WORD(VISITED_ARG, R1, R2)
    CMOVE(1, R3)
    SHL(R3, R1, R3)     |; shifts by R1 % 32
    LD(R2, 0, R0)
    OR(R0, R3, R0)
    ST(R0, 0, R2)

list_neighbours:    |; 2. N = c's neighbours
    MOVE(BP, R2)
    LD(BP, NB_COLS_ARG, R0)
    MOD(R1, R0, R3)     |; R3 <- the column
    BEQ(R3, list_right) |; none in column 0
    SUBC(R1, 1, R0)
    APPEND(R0, R2)
list_right:
    LD(BP, NB_COLS_ARG, R0)
    ADDC(R3, 1, R3)
    CMPLT(R3, R0, R3)
    BF(R3, list_above)  |; none past the border
    ADDC(R1, 1, R3)
    APPEND(R3, R2)
list_above:
    SUB(R1, R0, R3)     |; R0 still holds nb_cols
    CMPLTC(R3, 0, R0)
    BT(R0, list_below)  |; none in row 0
    APPEND(R3, R2)
list_below:
    LD(BP, NB_COLS_ARG, R0)
    ADD(R1, R0, R1)
    LD(BP, NB_ROWS_ARG, R3)
    MUL(R3, R0, R3)
    CMPLT(R1, R3, R0)
    BF(R0, shuffle_neighbours)
    APPEND(R1, R2)

shuffle_neighbours: |; 3. N = RandomShuffle(N)
    SUB(R2, BP, R0)
    SHRC(R0, 2, R0)     |; from bytes to words
    PUSH(R0)
    PUSH(BP)
    CALL(shuffle, 2)

next_neighbour:     |; 4. for n in N, last first
    CMPEQ(R2, BP, R0)
    BT(R0, all_tried)
    SUBC(R2, 4, R2)
    LD(R2, 0, R1)

test_visited:       |; 5. if V[n] == 0
    VISITED_WORD(VISITED_ARG, R1, R3)
    LD(R3, 0, R0)
    SHR(R0, R1, R0)
    ANDC(R0, 1, R0)
    BT(R0, next_neighbour)

connect_cells:      |; 6. Connect(M, c, n)
    PUSH(R1)
    PUSH_ARGUMENT(CURR_CELL_ARG)
    PUSH_ARGUMENT(NB_COLS_ARG)
    PUSH_ARGUMENT(MAZE_ARG)
    CALL(connect, 4)

recurse:            |; 7. go on from n
    PUSH(R1)
    PUSH_ARGUMENT(VISITED_ARG)
    PUSH_ARGUMENT(NB_COLS_ARG)
    PUSH_ARGUMENT(NB_ROWS_ARG)
    PUSH_ARGUMENT(MAZE_ARG)
    CALL(perfect_maze, 5)
    BR(next_neighbour)

all_tried:          |; 8. return
    POP(R3)
    POP(R2)
    POP(R1)
    LEAVE()


|; shuffle(list, count)
|; Puts the words of a list in random order, each
|; order as likely as any other (Fisher-Yates):
|; swap the last word with any word, itself
|; included, and then do the same with the list
|; that is one shorter.
LIST_ARG = -12          |; the list's address
COUNT_ARG = -16
|; R1 counts the words left to place. R2 and R3
|; point at the two to swap, by way of R0 and R4.
shuffle:
    ENTER()
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    PUSH(R4)
    LD(BP, COUNT_ARG, R1)

shuffle_next:
    CMPLEC(R1, 1, R0)
    BT(R0, shuffle_done)
    RANDOM()
    SHRC(R0, 1, R0)     |; 31 bits: never negative
    MOD(R0, R1, R2)
    SUBC(R1, 1, R1)

    LD(BP, LIST_ARG, R0)
    SHLC(R2, 2, R2)
    ADD(R0, R2, R2)     |; the word that was drawn
    SHLC(R1, 2, R3)
    ADD(R0, R3, R3)     |; the last word
    LD(R2, 0, R0)
    LD(R3, 0, R4)
    ST(R4, 0, R2)
    ST(R0, 0, R3)
    BR(shuffle_next)

shuffle_done:
    POP(R4)
    POP(R3)
    POP(R2)
    POP(R1)
    LEAVE()


|; Finds a door of the cell Rcell, in a procedure
|; whose arguments are connect's. Rcell becomes
|; the address of the word that holds the cell's
|; line 0, and Rmask the mask that clears just
|; these bits of its byte. Changes R0 and
|; Rscratch.
.macro LOCATE_DOOR(bits, Rcell, Rmask, Rscratch) {
    LD(BP, WIDTH_ARG, R0)
    MOD(Rcell, R0, Rscratch) |; the column
    DIV(Rcell, R0, Rcell)    |; the row
    MULC(Rcell, ROW_BYTES, Rcell)
    ANDC(Rscratch, ~3, R0)   |; 4 cells to a word
    ADD(Rcell, R0, Rcell)
    LD(BP, MAZE_ARG, R0)
    ADD(Rcell, R0, Rcell)

    ANDC(Rscratch, 3, R0)    |; the cell's byte
    SHLC(R0, 3, R0)
    CMOVE(bits, Rmask)
    SHL(Rmask, R0, Rmask)
    XORC(Rmask, -1, Rmask)
}

|; ANDs Rmask into the word that lies this many
|; lines below the address Rword. Changes R0.
.macro APPLY_MASK(Rmask, line, Rword) {
    LD(Rword, line * LINE_BYTES, R0)
    AND(R0, Rmask, R0)
    ST(R0, line * LINE_BYTES, Rword)
}

|; connect(maze, nb_cols, cell_a, cell_b)
|; Opens the door between two neighbours. Side by
|; side, they share the right door of the first;
|; one above the other, the top door of the
|; second.
WIDTH_ARG = -16         |; after MAZE_ARG
CELL_A_ARG = -20
CELL_B_ARG = -24
connect:
    ENTER()
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    LD(BP, CELL_A_ARG, R1)
    LD(BP, CELL_B_ARG, R2)
    CMPLT(R1, R2, R0)
    BT(R0, choose_door)
    LD(BP, CELL_B_ARG, R1)
    LD(BP, CELL_A_ARG, R2)

choose_door:        |; R1 < R2
    SUB(R2, R1, R0)
    CMPEQC(R0, 1, R0)
    BF(R0, open_top_door)

open_right_door:
    LOCATE_DOOR(RIGHT_DOOR_BITS, R1, R2, R3)
    APPLY_MASK(R2, 3, R1)
    APPLY_MASK(R2, 4, R1)
    APPLY_MASK(R2, 5, R1)
    APPLY_MASK(R2, 6, R1)
    BR(door_opened)

open_top_door:
    MOVE(R2, R1)
    LOCATE_DOOR(TOP_DOOR_BITS, R1, R2, R3)
    APPLY_MASK(R2, 0, R1)
    APPLY_MASK(R2, 1, R1)

door_opened:
    POP(R3)
    POP(R2)
    POP(R1)
    LEAVE()
