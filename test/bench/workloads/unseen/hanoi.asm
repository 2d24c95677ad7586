.include beta.uasm
| Moves a tower of 22 discs, and counts the moves onto each peg: recursion with four arguments.
        CMOVE(stack, SP)
        CMOVE(8, R1) PUSH(R1) CMOVE(4, R1) PUSH(R1) PUSH(R31) CMOVE(22, R1) PUSH(R1)
        CALL(tower, 4)
        LD(moves + 4, R0)
        HALT()

| tower(discs, from, to, spare)
tower:  PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4)
        LD(BP, -12, R1) BF(R1, done)
        LD(BP, -16, R2) LD(BP, -20, R3) LD(BP, -24, R4)
        SUBC(R1, 1, R1)
        PUSH(R3) PUSH(R4) PUSH(R2) PUSH(R1) CALL(tower, 4)
        LD(R3, moves, R0) ADDC(R0, 1, R0) ST(R0, moves, R3)
        PUSH(R2) PUSH(R3) PUSH(R4) PUSH(R1) CALL(tower, 4)
done:   POP(R4) POP(R3) POP(R2) POP(R1) POP(BP) POP(LP)
        RTN()
moves:  STORAGE(3)
stack:
