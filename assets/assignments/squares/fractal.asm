|; fractal(x, y, radius): draws a square, and a
|; fractal of half its radius on each corner.
|; Below a radius of 2, it draws nothing.
fractal:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push each register that you use. Then x is
    |; at BP - 12, y at BP - 16, and the radius at
    |; BP - 20.

    |; Your code goes here.

    |; Pop those registers, the last pushed first.
    POP(BP)
    POP(LP)
    RTN()
