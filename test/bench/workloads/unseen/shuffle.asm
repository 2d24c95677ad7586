.include beta.uasm
| Shuffles 52 cards 80,000 times, and counts those that stay in place: RANDOM, remainders and two small procedures.
        CMOVE(stack, SP) LD(rounds, R9)
round:  CMOVE(51, R1)
order:  SHLC(R1, 2, R2) ST(R1, cards, R2) SUBC(R1, 1, R1) CMPLTC(R1, 0, R2) BF(R2, order)
        CMOVE(52, R1)
deal:   PUSH(R1) CALL(below, 1)
        SUBC(R1, 1, R1)
        PUSH(R0) PUSH(R1) CALL(swap, 2)
        SHLC(R1, 2, R2) LD(R2, cards, R2) CMPEQ(R1, R2, R2) ADD(R8, R2, R8)
        BT(R1, deal)
        SUBC(R9, 1, R9) BT(R9, round)
        HALT()

below:  PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2)
        LD(BP, -12, R1) RANDOM() SHRC(R0, 1, R0)
        DIV(R0, R1, R2) MUL(R2, R1, R2) SUB(R0, R2, R0)
        POP(R2) POP(R1) POP(BP) POP(LP)
        RTN()

swap:   PUSH(LP) PUSH(BP) MOVE(SP, BP) PUSH(R1) PUSH(R2) PUSH(R3)
        LD(BP, -12, R1) LD(BP, -16, R2) SHLC(R1, 2, R1) SHLC(R2, 2, R2)
        LD(R1, cards, R0) LD(R2, cards, R3) ST(R3, cards, R1) ST(R0, cards, R2)
        POP(R3) POP(R2) POP(R1) POP(BP) POP(LP)
        RTN()
rounds: LONG(80000)
cards:  STORAGE(52)
stack:
