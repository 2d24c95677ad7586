|; square(x, y, radius): draws the outline of the
|; square whose corners are radius away from
|; (x, y), both across and down.
square:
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
