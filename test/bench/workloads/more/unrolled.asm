.include beta.uasm
| A cipher that macros unroll to 1,920 instructions in a straight line, 150,000 times.
.macro MIX(a, b, c, n) ADD(a, b, a) XOR(c, a, c) SHLC(c, n, R0) SHRC(c, 32 - n, c) OR(c, R0, c)
.macro QUARTER(a, b, c, d) MIX(a, b, d, 16) MIX(c, d, b, 12) MIX(a, b, d, 8) MIX(c, d, b, 7)
.macro ROUND() QUARTER(R1, R3, R5, R7) QUARTER(R2, R4, R6, R8) QUARTER(R1, R4, R5, R8) QUARTER(R2, R3, R6, R7)
.macro ROUNDS() ROUND() ROUND() ROUND() ROUND() ROUND() ROUND()
        LD(blocks, R9) RANDOM() MOVE(R0, R1)
block:  XOR(R2, R9, R2) ROUNDS() ROUNDS() ROUNDS() ROUNDS()
        SUBC(R9, 1, R9) BT(R9, block)
        HALT()
blocks: LONG(150000)
