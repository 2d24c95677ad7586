|; Plots the pixel that lies Rdx and Rdy from the
|; centre, which is in R1 and R2. Changes R0.
.macro PLOT_BESIDE(Rdx, Rdy) {
    ADD(R2, Rdy, R0)
    PUSH(R0)
    ADD(R1, Rdx, R0)
    PUSH(R0)
    CALL(plot, 2)
}

|; square(x, y, radius): draws the outline of the
|; square whose corners are radius away from
|; (x, y), both across and down.
|; R3 is the radius and R4 its negative. R5 goes
|; from R4 to R3, along all four sides at once.
square:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4) PUSH(R5)
    LD(BP, -12, R1)
    LD(BP, -16, R2)
    LD(BP, -20, R3)
    SUB(R31, R3, R4)
    MOVE(R4, R5)

square_sides:
    PLOT_BESIDE(R5, R4)     |; top
    PLOT_BESIDE(R5, R3)     |; bottom
    PLOT_BESIDE(R4, R5)     |; left
    PLOT_BESIDE(R3, R5)     |; right
    ADDC(R5, 1, R5)
    CMPLE(R5, R3, R0)
    BT(R0, square_sides)

    POP(R5) POP(R4) POP(R3) POP(R2) POP(R1)
    POP(BP) POP(LP)
    RTN()
