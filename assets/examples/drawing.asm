|; Drawing in the memory view: Sierpinski's
|; triangle.
|;
|; The memory view shows the first 1,024 words as
|; 256 x 128 pixels, one for each bit. A line is 8
|; words, and bit 0 of a word is its leftmost
|; pixel. Press F5 to run.

.include beta.uasm

LINE_BYTES = 32
HEIGHT = 64             |; in lines
TOP = 32                |; the line of its tip
MIDDLE = 128

|; This word shows too, in the top left corner.
|; The rest stays out of the picture.
    BR(start)
. = 128 * LINE_BYTES

|; Row r of Pascal's triangle has an odd number at
|; place k when every bit of k is also set in r.
|; Draw those, two pixels wide. R1 is r, and R2 is
|; k.
start:
    CMOVE(stack, SP)
    CMOVE(0, R1)
next_row:
    CMOVE(0, R2)
next_place:
    AND(R1, R2, R0)
    CMPEQ(R0, R2, R0)
    BF(R0, place_done)

    ADDC(R1, TOP, R3)   |; y = TOP + r
    SHLC(R2, 1, R4)
    SUB(R4, R1, R4)
    ADDC(R4, MIDDLE, R4) |; x = MIDDLE + 2k - r
    PUSH(R3)
    PUSH(R4)
    CALL(set_pixel, 2)
    SUBC(R4, 1, R4)
    PUSH(R3)
    PUSH(R4)
    CALL(set_pixel, 2)

place_done:
    ADDC(R2, 1, R2)
    CMPLE(R2, R1, R0)
    BT(R0, next_place)
    ADDC(R1, 1, R1)
    CMPLTC(R1, HEIGHT, R0)
    BT(R0, next_row)
    HALT()

|; set_pixel(x, y): sets one pixel, and leaves the
|; 31 others of its word alone.
X_ARG = -12
Y_ARG = -16
set_pixel:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1)
    PUSH(R2)

    LD(BP, Y_ARG, R1)
    MULC(R1, LINE_BYTES, R1) |; the line
    LD(BP, X_ARG, R2)
    SHRC(R2, 5, R0)     |; 32 pixels to a word,
    SHLC(R0, 2, R0)     |; and 4 bytes to a word
    ADD(R1, R0, R1)     |; the word's address

    CMOVE(1, R0)
    SHL(R0, R2, R2)     |; shifts by x % 32
    LD(R1, 0, R0)
    OR(R0, R2, R0)
    ST(R0, 0, R1)

    POP(R2)
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()

stack:
    STORAGE(16)
