|; The start of memory: the first instructions,
|; the closed maze and the empty bitmap.

rows = 8
cols = 32
nb_cells = rows * cols

|; One line of the memory view: eight words.
.macro PAIR(word) LONG(word) LONG(word)
.macro LINE(word) {
    PAIR(word) PAIR(word) PAIR(word) PAIR(word)
}

|; The top walls of 32 cells: two solid lines.
.macro TOP_WALLS() LINE(-1) LINE(-1)

|; Two lines of their right walls: the two high
|; bits of each byte.
.macro POSTS() LINE(0xC0C0C0C0) LINE(0xC0C0C0C0)

|; A row of closed cells, eight lines high.
.macro ROW() TOP_WALLS() POSTS() POSTS() POSTS()

|; The machine starts here, at address 0.
    CMOVE(stack__, SP)
    MOVE(SP, BP)
    BR(main__)

|; The maze starts on the third line of the memory
|; view.
. = 64
maze__:
    ROW() ROW() ROW() ROW()
    ROW() ROW() ROW() ROW()
    TOP_WALLS()         |; below the last row

|; One bit for each cell: cell c is bit c % 32 of
|; word c / 32.
visited__:
    STORAGE(nb_cells / 32)
