|; Rows, columns and the cache: the same sum in
|; two orders.
|;
|; Switch the cache on in the Cache pane, press
|; F5, and note the hit rate. Then set BY_ROWS to
|; 0 and run again. Along a row, one miss brings
|; in the next words too. Down a column, each word
|; lies in another line, which is gone before its
|; next use.

.include beta.uasm

BY_ROWS = 1             |; 1 or 0
SIZE = 32               |; SIZE x SIZE words
ROW_BYTES = 4 * SIZE

|; The distance in bytes from one word to the
|; next, and from one pass to the next.
INNER_STRIDE = (BY_ROWS * 4) + ((1 - BY_ROWS) * ROW_BYTES)
OUTER_STRIDE = ROW_BYTES + 4 - INNER_STRIDE

    CMOVE(table, R1)    |; R1 <- this pass's start
    CMOVE(SIZE, R2)     |; R2 <- the passes left
    CMOVE(0, R5)        |; R5 <- the sum
next_pass:
    MOVE(R1, R3)
    CMOVE(SIZE, R4)
next_word:
    LD(R3, 0, R0)
    ADD(R5, R0, R5)
    ADDC(R3, INNER_STRIDE, R3)
    SUBC(R4, 1, R4)
    BNE(R4, next_word)

    ADDC(R1, OUTER_STRIDE, R1)
    SUBC(R2, 1, R2)
    BNE(R2, next_pass)
    ST(R5, sum)
    HALT()

sum:
    LONG(0)
.verify sum 1 2560

.macro FOUR_WORDS() LONG(1) LONG(2) LONG(3) LONG(4)
.macro HALF_ROW() FOUR_WORDS() FOUR_WORDS() FOUR_WORDS() FOUR_WORDS()
.macro TWO_ROWS() HALF_ROW() HALF_ROW() HALF_ROW() HALF_ROW()
.macro EIGHT_ROWS() TWO_ROWS() TWO_ROWS() TWO_ROWS() TWO_ROWS()

.align 128
table:
    EIGHT_ROWS() EIGHT_ROWS() EIGHT_ROWS() EIGHT_ROWS()
