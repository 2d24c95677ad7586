|; count_below(array, length, limit): how many words of the array are less than the limit.
count_below:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    PUSH(R4)
    LD(BP, -12, R1)         |; the address of the next word
    LD(BP, -16, R2)         |; how many words are left
    LD(BP, -20, R3)         |; the limit
    CMOVE(0, R0)

count_next:
    BEQ(R2, count_done)
    LD(R1, 0, R4)
    CMPLT(R4, R3, R4)
    ADD(R0, R4, R0)
    ADDC(R1, 4, R1)
    SUBC(R2, 1, R2)
    BR(count_next)

count_done:
    POP(R4)
    POP(R3)
    POP(R2)
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()
