|; A random perfect maze, by depth-first search.
|; Press Run to watch it, or Next door.
|;
|; From the current cell, try the neighbours in
|; random order. Open the door to each that is
|; still unvisited, and go on from there. A door
|; only ever leads to a new cell, so no cycle can
|; form; every neighbour is tried, so no cell is
|; left out.
|;
|; This is no answer to the maze assignment. It
|; looks every neighbour, address and mask up in
|; tables.asm, so it knows this one maze alone.

.include beta.uasm
.include layout.asm

main__:
    RANDOM()
    SHRC(R0, 24, R0)    |; 8 bits: a cell
    PUSH(R0)
    CALL(visit__, 1)
    HALT()

|; Opens a frame. The locals then start at BP, and
|; the first argument is at BP - 12.
.macro ENTER() PUSH(LP) PUSH(BP) MOVE(SP, BP)

|; Drops the locals, closes the frame and returns.
.macro LEAVE() MOVE(BP, SP) POP(BP) POP(LP) RTN()

|; Rword <- the address of the word that holds
|; Rcell's visited bit, and Rbit <- that bit.
.macro FIND_BIT(Rcell, Rword, Rbit) {
    MULC(Rcell, BIT_BYTES, Rbit)
    LD(Rbit, visited_bits, Rword)
    LD(Rbit, visited_bits + 4, Rbit)
}

|; Copies one neighbour from the row at Rrow into
|; the local at BP + place. The order at Rorder
|; says which. Changes R0.
.macro DEAL(place, Rrow, Rorder) {
    LD(Rorder, place, R0)
    ADD(Rrow, R0, R0)
    LD(R0, 0, R0)
    ST(R0, place, BP)
}


|; visit__(curr_cell)
|; Joins to curr_cell every unvisited cell that
|; can be reached from it. Its four neighbours are
|; a local list, from BP. R1 holds the current
|; cell, and later the neighbour being tried.
CELL_ARG = -12
visit__:
    ENTER()
    ALLOCATE(4)
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    PUSH(R4)
    LD(BP, CELL_ARG, R1)

mark_visited:       |; 1. V[c] = 1
    FIND_BIT(R1, R2, R3)
    LD(R2, 0, R0)
    OR(R0, R3, R0)
    ST(R0, 0, R2)

list_neighbours:    |; 2. N = c's neighbours
    MULC(R1, LIST_BYTES, R2)
    ADDC(R2, neighbours, R2)

shuffle_neighbours: |; 3. N = RandomShuffle(N)
    RANDOM()
    SHRC(R0, 16, R0)    |; a fraction of 65536,
    MULC(R0, NB_ORDERS, R0)
    SHRC(R0, 16, R0)    |; and then of 24
    MULC(R0, LIST_BYTES, R3)
    ADDC(R3, orders, R3)
    DEAL(0, R2, R3)
    DEAL(4, R2, R3)
    DEAL(8, R2, R3)
    DEAL(12, R2, R3)
    ADDC(BP, LIST_BYTES, R4) |; the list's end

next_neighbour:     |; 4. for n in N, last first
    CMPEQ(R4, BP, R0)
    BT(R0, all_tried)
    SUBC(R4, 4, R4)
    LD(R4, 0, R1)

test_visited:       |; 5. if V[n] == 0
    FIND_BIT(R1, R2, R3)
    LD(R2, 0, R0)
    AND(R0, R3, R0)
    BT(R0, next_neighbour)

connect_cells:      |; 6. Connect(M, c, n)
    PUSH(R1)
    LD(BP, CELL_ARG, R0)
    PUSH(R0)
    CALL(connect, 2)

recurse:            |; 7. go on from n
    PUSH(R1)
    CALL(visit__, 1)
    BR(next_neighbour)

all_tried:          |; 8. return
    POP(R4)
    POP(R3)
    POP(R2)
    POP(R1)
    LEAVE()


|; connect(cell_a, cell_b)
|; Opens the door between two neighbours. R1 goes
|; down the door's words, as far as R3, and R2 is
|; the mask.
CELL_A_ARG = -12
CELL_B_ARG = -16
connect:
    ENTER()
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    LD(BP, CELL_A_ARG, R1)
    LD(BP, CELL_B_ARG, R2)
    ADD(R1, R2, R0)     |; the door's number
    MULC(R0, DOOR_BYTES, R0)
    LD(R0, doors, R1)
    LD(R0, doors + 4, R3)
    LD(R0, doors + 8, R2)

mask_line:
    LD(R1, 0, R0)
    AND(R0, R2, R0)
    ST(R0, 0, R1)
    ADDC(R1, LINE_BYTES, R1)
    CMPLE(R1, R3, R0)
    BT(R0, mask_line)

door_opened:
    POP(R3)
    POP(R2)
    POP(R1)
    LEAVE()

|; A landmark in memory. The stack starts right
|; after it, and grows upward.
    LONG(0xDEADCAFE)
stack__:
    STORAGE(3072)

.include tables.asm
