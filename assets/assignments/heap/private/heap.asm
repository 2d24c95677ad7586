|; Where a block's parts lie, from its address.
SIZE = 0
NEXT = 4
CONTENTS = 8
HEADER_WORDS = 2

|; Rend <- the address just past the block Rblock.
.macro END_OF(Rblock, Rend) {
    LD(Rblock, SIZE, Rend)
    MULC(Rend, 4, Rend)
    ADD(Rblock, Rend, Rend)
    ADDC(Rend, CONTENTS, Rend)
}

|; Makes Rlow take in Rhigh, the free block that
|; it touches. Changes R0 and R4.
.macro MERGE(Rlow, Rhigh) {
    LD(Rlow, SIZE, R0)
    LD(Rhigh, SIZE, R4)
    ADD(R0, R4, R0)
    ADDC(R0, HEADER_WORDS, R0)
    ST(R0, SIZE, Rlow)
    LD(Rhigh, NEXT, R0)
    ST(R0, NEXT, Rlow)
}

|; malloc(size): returns in R0 the address of at
|; least size free words, or 0 if there are none.
|; R1 is the size, R2 the block in hand, and R3
|; the free block before it, or 0. R4 takes R2's
|; place in the list, and R5 is what it can spare.
malloc:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4) PUSH(R5)
    LD(BP, -12, R1)
    CMPLTC(R1, 1, R0)
    BT(R0, malloc_none)
    MOVE(FP, R2)
    CMOVE(0, R3)

malloc_search:
    BEQ(R2, malloc_none)
    LD(R2, SIZE, R5)
    CMPLE(R1, R5, R0)
    BT(R0, malloc_found)
    MOVE(R2, R3)
    LD(R2, NEXT, R2)
    BR(malloc_search)

malloc_found:
    LD(R2, NEXT, R4)
    SUB(R5, R1, R5)
    CMPLEC(R5, HEADER_WORDS, R0)
    BT(R0, malloc_unlink)

malloc_split:
    ST(R1, SIZE, R2)
    END_OF(R2, R0)
    SUBC(R5, HEADER_WORDS, R5)
    ST(R5, SIZE, R0)
    ST(R4, NEXT, R0)
    MOVE(R0, R4)

malloc_unlink:
    BEQ(R3, malloc_first)
    ST(R4, NEXT, R3)
    BR(malloc_give)
malloc_first:
    MOVE(R4, FP)
malloc_give:
    ADDC(R2, CONTENTS, R0)
    BR(malloc_done)

malloc_none:
    CMOVE(0, R0)
malloc_done:
    POP(R5) POP(R4) POP(R3) POP(R2) POP(R1)
    POP(BP) POP(LP)
    RTN()

|; free(address): gives back a block that malloc
|; has returned. It does nothing with 0.
|; R1 is the block. R2 and R3 become the free
|; blocks before and after it, or 0.
free:
    PUSH(LP) PUSH(BP) MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3) PUSH(R4)
    LD(BP, -12, R1)
    BEQ(R1, free_done)
    SUBC(R1, CONTENTS, R1)
    CMOVE(0, R2)
    MOVE(FP, R3)

free_search:
    BEQ(R3, free_link)
    CMPLT(R1, R3, R0)
    BT(R0, free_link)
    MOVE(R3, R2)
    LD(R3, NEXT, R3)
    BR(free_search)

free_link:
    ST(R3, NEXT, R1)
    BEQ(R2, free_first)
    ST(R1, NEXT, R2)
    BR(free_merge)
free_first:
    MOVE(R1, FP)

free_merge:
    END_OF(R1, R0)
    CMPEQ(R0, R3, R0)
    BF(R0, free_merge_before)
    MERGE(R1, R3)
free_merge_before:
    BEQ(R2, free_done)
    END_OF(R2, R0)
    CMPEQ(R0, R1, R0)
    BF(R0, free_done)
    MERGE(R2, R1)

free_done:
    POP(R4) POP(R3) POP(R2) POP(R1)
    POP(BP) POP(LP)
    RTN()
