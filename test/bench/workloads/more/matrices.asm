.include beta.uasm
| Multiplies two 96x96 matrices, 36 times: nested loops, MUL and strided loads.
N = 96
ROW = 4 * N
SIZE = N * ROW
        CMOVE(matrices, R10)            | A
        LD(size, R13)
        ADD(R10, R13, R11)              | B
        ADD(R11, R13, R12)              | C
        MOVE(R10, R1)
fill:   RANDOM() ST(R0, 0, R1)
        ADDC(R1, 4, R1) CMPLT(R1, R12, R2) BT(R2, fill)
        CMOVE(36, R20)
round:  CMOVE(0, R1)                    | the row's offset
row:    CMOVE(0, R2)                    | the column's offset
column: ADD(R10, R1, R3) ADD(R11, R2, R4)
        CMOVE(0, R0) CMOVE(N, R5)
dot:    LD(R3, 0, R6) LD(R4, 0, R7)
        MUL(R6, R7, R6) ADD(R0, R6, R0)
        ADDC(R3, 4, R3) ADDC(R4, ROW, R4)
        SUBC(R5, 1, R5) BT(R5, dot)
        ADD(R1, R2, R3) ADD(R3, R12, R3) ST(R0, 0, R3)
        ADDC(R2, 4, R2) CMPLTC(R2, ROW, R3) BT(R3, column)
        ADDC(R1, ROW, R1) CMPLT(R1, R13, R3) BT(R3, row)
        MOVE(R10, R3) MOVE(R12, R10) MOVE(R3, R12)
        SUBC(R20, 1, R20) BT(R20, round)
        HALT()
size:   LONG(SIZE)
matrices:
