|; Quicksort, with the middle word as the pivot.

|; sort(array, length): puts the words of the array
|; in ascending order.
|;   R1  array
|;   R2  length
|;   R3  the length of a part
sort:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1)
    PUSH(R2)
    PUSH(R3)
    LD(BP, -12, R1)
    LD(BP, -16, R2)
    CMPLEC(R2, 1, R0)
    BT(R0, sort_return)

sort_split:
    PUSH(R2)
    PUSH(R1)
    CALL(partition, 2)
    MOVE(R0, R3)

sort_left:
    PUSH(R3)
    PUSH(R1)
    CALL(sort, 2)

sort_right:
    ADDC(R3, 1, R3)         |; step over the pivot
    SUB(R2, R3, R2)
    SHLC(R3, 2, R3)
    ADD(R1, R3, R1)
    PUSH(R2)
    PUSH(R1)
    CALL(sort, 2)

sort_return:
    POP(R3)
    POP(R2)
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()

|; Exchanges the words at the addresses in Ra and
|; Rb. It changes R0 and R6.
.macro EXCHANGE(Ra, Rb) {
    LD(Ra, 0, R0)
    LD(Rb, 0, R6)
    ST(R6, 0, Ra)
    ST(R0, 0, Rb)
}

|; partition(array, length): moves the middle word
|; to where it belongs, with all lesser words
|; before it. Returns its new index.
|;   R1  array
|;   R2  the address of the last word
|;   R3  the address of the word to look at
|;   R4  the address after the lesser words
|;   R5  the pivot
partition:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    PUSH(R1) PUSH(R2) PUSH(R3)
    PUSH(R4) PUSH(R5) PUSH(R6)
    LD(BP, -12, R1)
    LD(BP, -16, R2)

    SHRC(R2, 1, R3)         |; park the pivot last
    SHLC(R3, 2, R3)
    ADD(R1, R3, R3)
    SUBC(R2, 1, R2)
    SHLC(R2, 2, R2)
    ADD(R1, R2, R2)
    EXCHANGE(R3, R2)
    LD(R2, 0, R5)
    MOVE(R1, R3)
    MOVE(R1, R4)

partition_look:
    LD(R3, 0, R0)
    CMPLT(R0, R5, R0)
    BF(R0, partition_next)
    EXCHANGE(R3, R4)
    ADDC(R4, 4, R4)
partition_next:
    ADDC(R3, 4, R3)
    CMPLT(R3, R2, R0)
    BT(R0, partition_look)

    EXCHANGE(R4, R2)        |; the pivot goes home
    SUB(R4, R1, R0)
    SHRC(R0, 2, R0)
    POP(R6) POP(R5) POP(R4)
    POP(R3) POP(R2) POP(R1)
    POP(BP)
    POP(LP)
    RTN()
