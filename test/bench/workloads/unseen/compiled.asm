.include beta.uasm
| Counts the ways to pay 2,000 in coins of 1 to 50, as a simple compiler would write it: every value goes over the stack.
I = 0
COIN = 4
.macro GET(local) LD(BP, local, R0) PUSH(R0)
.macro SET(local) POP(R0) ST(R0, local, BP)
.macro NUMBER(n) CMOVE(n, R0) PUSH(R0)
.macro OPERANDS() POP(R2) POP(R1)
.macro PLUS() OPERANDS() ADD(R1, R2, R0) PUSH(R0)
.macro MINUS() OPERANDS() SUB(R1, R2, R0) PUSH(R0)
.macro UNLESS_AT_MOST(label) OPERANDS() CMPLE(R1, R2, R0) BF(R0, label)
.macro ELEMENT() POP(R0) SHLC(R0, 2, R0) LD(R0, ways, R0) PUSH(R0)

        CMOVE(stack, SP) MOVE(SP, BP) ALLOCATE(2) CMOVE(35, R9)
round:  CMOVE(1, R0) ST(R0, ways)
        NUMBER(1) SET(COIN)
coins:  GET(COIN) NUMBER(50) UNLESS_AT_MOST(paid)
        GET(COIN) SET(I)
sums:   GET(I) NUMBER(2000) UNLESS_AT_MOST(summed)
        GET(I) GET(I) ELEMENT() GET(I) GET(COIN) MINUS() ELEMENT() PLUS()
        OPERANDS() SHLC(R1, 2, R1) ST(R2, ways, R1)
        GET(I) NUMBER(1) PLUS() SET(I) BR(sums)
summed: GET(COIN) NUMBER(1) PLUS() SET(COIN) BR(coins)
paid:   SUBC(R9, 1, R9) BT(R9, round)
        LD(ways + 8000, R0)
        HALT()
ways:   STORAGE(2001)
stack:
