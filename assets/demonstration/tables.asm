|; What main.asm looks up. The assembler fills
|; these tables in, before the machine starts.

LINE_BYTES = 32     |; a line of pixels
LIST_BYTES = 16     |; four words

|; The 24 orders of four words, as their offsets.
NB_ORDERS = 24
.macro ORDER(a, b, c, d) {
    LONG(a) LONG(b) LONG(c) LONG(d)
}
.macro ORDERS_FROM(a, b, c, d) {
    ORDER(a, b, c, d) ORDER(a, b, d, c)
    ORDER(a, c, b, d) ORDER(a, c, d, b)
    ORDER(a, d, b, c) ORDER(a, d, c, b)
}
orders:
    ORDERS_FROM(0, 4, 8, 12)
    ORDERS_FROM(4, 0, 8, 12)
    ORDERS_FROM(8, 0, 4, 12)
    ORDERS_FROM(12, 0, 4, 8)

|; For each cell: the cells to its left, to its
|; right, above and below. Past a border stands
|; the cell itself, which is always visited.
neighbours:
    STORAGE(4 * nb_cells)

|; For each cell: the address of its word in the
|; bitmap, and its bit.
BIT_BYTES = 8
visited_bits:
    STORAGE(2 * nb_cells)

|; For each door: the addresses of its first and
|; last words, and its mask. A door's number is
|; the sum of its two cells, which no other has.
DOOR_BYTES = 12
doors:
    STORAGE(3 * 2 * (nb_cells + 16))

|; Enters a door that crosses these lines of the
|; cell c, and clears these bits of its byte.
.macro DOOR(number, c, first, last, bits) {
    corner = maze__ + (c / 32 * 256) + (c % 32)
    . = doors + (number * DOOR_BYTES)
    LONG(corner - (c % 4) + (first * LINE_BYTES))
    LONG(corner - (c % 4) + (last * LINE_BYTES))
    LONG(~(bits << (c % 4 * 8)))
}

|; Enters the cell c, given how far away each of
|; its neighbours is, and the doors to its right
|; and below it.
.macro CELL(c, left, right, up, down) {
    . = neighbours + (c * LIST_BYTES)
    LONG(c - left) LONG(c + right)
    LONG(c - up) LONG(c + down)
    . = visited_bits + (c * BIT_BYTES)
    LONG(visited__ + (c / 32 * 4))
    LONG(1 << (c % 32))
    DOOR(c + c + 1, c, 3, 6, 0xFF)
    DOOR(c + c + 32, c + 32, 0, 1, 0x1E)
}

|; One cell, and five, between the side borders.
.macro INNER(c, up, down) CELL(c, 1, 1, up, down)
.macro FIVE(c, up, down) {
    INNER(c, up, down) INNER(c + 1, up, down)
    INNER(c + 2, up, down) INNER(c + 3, up, down)
    INNER(c + 4, up, down)
}

|; Enters the row that starts with the cell c.
.macro CELLS(c, up, down) {
    CELL(c, 0, 1, up, down)
    FIVE(c + 1, up, down) FIVE(c + 6, up, down)
    FIVE(c + 11, up, down) FIVE(c + 16, up, down)
    FIVE(c + 21, up, down) FIVE(c + 26, up, down)
    CELL(c + 31, 1, 0, up, down)
}

    CELLS(0, 0, 32)
    CELLS(32, 32, 32)
    CELLS(64, 32, 32)
    CELLS(96, 32, 32)
    CELLS(128, 32, 32)
    CELLS(160, 32, 32)
    CELLS(192, 32, 32)
    CELLS(224, 32, 0)
