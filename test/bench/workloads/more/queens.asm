.include beta.uasm
| Counts the ways to place 12 queens, by backtracking over bit masks, six times.
        CMOVE(stack, SP) CMOVE(6, R9)
again:  PUSH(R31) PUSH(R31) PUSH(R31) CALL(place, 3)
        SUBC(R9, 1, R9) BT(R9, again)
        HALT()
| R0 <- the solutions, given the columns and the two diagonals that are under attack.
place:  PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4)
        LD(BP, -12, R1) CMPEQC(R1, 4095, R4) BT(R4, done)
        LD(BP, -16, R0) OR(R1, R0, R2) LD(BP, -20, R0) OR(R2, R0, R2) XORC(R2, -1, R2) ANDC(R2, 4095, R2)
try:    BF(R2, done)
        SUB(R31, R2, R3) AND(R3, R2, R3) XOR(R2, R3, R2)
        LD(BP, -20, R0) OR(R0, R3, R0) SHRC(R0, 1, R0) PUSH(R0)
        LD(BP, -16, R0) OR(R0, R3, R0) SHLC(R0, 1, R0) PUSH(R0)
        OR(R1, R3, R0) PUSH(R0) CALL(place, 3)
        ADD(R4, R0, R4) BR(try)
done:   MOVE(R4, R0) POP(R4) POP(R3) POP(R2) POP(R1) POP(BP) POP(LP) RTN()
stack:
