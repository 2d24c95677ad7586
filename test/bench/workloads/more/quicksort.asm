.include beta.uasm
| Sorts 6,000 random words, 300 times: recursion, and branches that can't be predicted.
BYTES = 4 * 6000
        CMOVE(stack, SP) CMOVE(300, R20)
round:  CMOVE(BYTES, R1)
fill:   SUBC(R1, 4, R1) RANDOM() ST(R0, list, R1) BT(R1, fill)
        CMOVE(BYTES - 4, R1) PUSH(R1) PUSH(R31) CALL(sort, 2)
        LD(list + (BYTES / 2), R1) XOR(R1, R19, R19)
        SUBC(R20, 1, R20) BT(R20, round)
        HALT()
| sort(first, last), as byte offsets.
sort:   PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4) PUSH(R5)
        LD(BP, -12, R1) LD(BP, -16, R2)
        CMPLT(R1, R2, R0) BF(R0, done)
        LD(R2, list, R3) MOVE(R1, R4)
scan:   LD(R4, list, R5) CMPLT(R5, R3, R0) BF(R0, next)
        LD(R1, list, R0) ST(R5, list, R1) ST(R0, list, R4) ADDC(R1, 4, R1)
next:   ADDC(R4, 4, R4) CMPLT(R4, R2, R0) BT(R0, scan)
        LD(R1, list, R0) ST(R3, list, R1) ST(R0, list, R2)
        PUSH(R2) ADDC(R1, 4, R0) PUSH(R0) CALL(sort, 2)
        SUBC(R1, 4, R0) PUSH(R0) LD(BP, -12, R0) PUSH(R0) CALL(sort, 2)
done:   POP(R5) POP(R4) POP(R3) POP(R2) POP(R1) POP(BP) POP(LP) RTN()
list:   STORAGE(BYTES / 4)
stack:
