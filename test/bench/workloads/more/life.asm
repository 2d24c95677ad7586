.include beta.uasm
| 2,500 generations of Life on 64 x 64 words.
W = 256
.macro PLUS(offset) LD(R1, offset, R0) ADD(R3, R0, R3)
        CMOVE(16384, R1)
fill:   SUBC(R1, 4, R1) RANDOM() SHRC(R0, 31, R0) ST(R0, grid, R1) BT(R1, fill)
        CMOVE(grid, R10) ADDC(R10, 16384, R11) CMOVE(2500, R9)
step:   ADDC(R10, W + 4, R1) ADDC(R11, W + 4, R2) CMOVE(62 * 64 - 2, R8)
cell:   CMOVE(0, R3)
        PLUS(-W-4) PLUS(-W) PLUS(4-W) PLUS(-4) PLUS(4) PLUS(W-4) PLUS(W) PLUS(W+4)
        CMPEQC(R3, 3, R0) BT(R0, set)
        CMPEQC(R3, 2, R0) BF(R0, set) LD(R1, 0, R0)
set:    ST(R0, 0, R2) ADDC(R1, 4, R1) ADDC(R2, 4, R2) SUBC(R8, 1, R8) BT(R8, cell)
        MOVE(R10, R0) MOVE(R11, R10) MOVE(R0, R11) SUBC(R9, 1, R9) BT(R9, step)
        HALT()
grid:
