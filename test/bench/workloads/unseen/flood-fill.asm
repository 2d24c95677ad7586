.include beta.uasm
| Fills a bitmap of 64 by 32 with a few random walls, 700 times: deep recursion, and small procedures for the bits.
        CMOVE(stack, SP) CMOVE(700, R9)
round:  CMOVE(252, R1)
walls:  RANDOM() MOVE(R0, R2) RANDOM() AND(R0, R2, R2) RANDOM() AND(R0, R2, R2)
        ST(R2, bitmap, R1)
        SUBC(R1, 4, R1) CMPLTC(R1, 0, R2) BF(R2, walls)
        CMOVE(1056, R1) PUSH(R1) CALL(fill, 1) ADD(R8, R0, R8)
        SUBC(R9, 1, R9) BT(R9, round)
        HALT()

.macro NEIGHBOUR(distance) ADDC(R1, distance, R0) ANDC(R0, 2047, R0) PUSH(R0) CALL(fill, 1) ADD(R2, R0, R2)

| Gives the number of pixels that it set.
fill:   PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2)
        LD(BP, -12, R1) CMOVE(0, R2)
        PUSH(R1) CALL(test_and_set, 1) BT(R0, filled)
        CMOVE(1, R2)
        NEIGHBOUR(1) NEIGHBOUR(-1) NEIGHBOUR(64) NEIGHBOUR(-64)
filled: MOVE(R2, R0)
        POP(R2) POP(R1) POP(BP) POP(LP)
        RTN()

test_and_set:
        PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3)
        LD(BP, -12, R1) SHRC(R1, 5, R2) SHLC(R2, 2, R2)
        CMOVE(1, R3) SHL(R3, R1, R3)
        LD(R2, bitmap, R0) OR(R0, R3, R1) ST(R1, bitmap, R2) AND(R0, R3, R0)
        POP(R3) POP(R2) POP(R1) POP(BP) POP(LP)
        RTN()
bitmap: STORAGE(64)
stack:
