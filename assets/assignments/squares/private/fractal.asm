|; Draws the fractal of radius R5 on the corner
|; that lies Rdx and Rdy from the centre, which is
|; in R1 and R2. Changes R0.
.macro ON_CORNER(Rdx, Rdy) {
    PUSH(R5)
    ADD(R2, Rdy, R0)
    PUSH(R0)
    ADD(R1, Rdx, R0)
    PUSH(R0)
    CALL(fractal, 3)
}

|; fractal(x, y, radius): draws a square, and a
|; fractal of half its radius on each corner.
|; Below a radius of 2, it draws nothing.
|; R3 is the radius, and R4 its negative.
fractal:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4) PUSH(R5)
    LD(BP, -12, R1)
    LD(BP, -16, R2)
    LD(BP, -20, R3)
    CMPLTC(R3, 2, R0)
    BT(R0, fractal_done)

fractal_square:
    PUSH(R3) PUSH(R2) PUSH(R1)
    CALL(square, 3)

fractal_corners:
    SUB(R31, R3, R4)
    SRAC(R3, 1, R5)
    ON_CORNER(R4, R4)       |; top left
    ON_CORNER(R3, R4)       |; top right
    ON_CORNER(R4, R3)       |; bottom left
    ON_CORNER(R3, R3)       |; bottom right

fractal_done:
    POP(R5) POP(R4) POP(R3) POP(R2) POP(R1)
    POP(BP) POP(LP)
    RTN()
