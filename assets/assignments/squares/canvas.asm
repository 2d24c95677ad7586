|; plot(x, y): sets one pixel of the canvas, if it
|; lies on it. R1 is x, and R2 is y.
plot:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1)
    PUSH(R2)
    LD(BP, -12, R1)
    LD(BP, -16, R2)
    OR(R1, R2, R0)
    SHRC(R0, 7, R0)     |; 0 if both are 0 to 127
    BNE(R0, plot_done__)

    SHLC(R2, 2, R2)     |; 4 words to a row,
    SHRC(R1, 5, R0)     |; 32 pixels to a word,
    ADD(R2, R0, R2)
    SHLC(R2, 2, R2)     |; 4 bytes to a word
    CMOVE(1, R0)
    SHL(R0, R1, R1)     |; shifts by x % 32
    LD(R2, canvas, R0)
    OR(R0, R1, R0)
    ST(R0, canvas, R2)

plot_done__:
    POP(R2)
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()

|; 128 rows of 128 pixels, one bit each.
canvas:
    STORAGE(512)
