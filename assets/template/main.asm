|; Counts the numbers below 5, and halts with the answer in R0.
.include beta.uasm

    CMOVE(stack, SP)
    CMOVE(5, R1)
    PUSH(R1)                |; limit
    CMOVE(8, R1)
    PUSH(R1)                |; length
    CMOVE(numbers, R1)
    PUSH(R1)                |; array
    CALL(count_below, 3)
    HALT()

numbers:
    LONG(3) LONG(8) LONG(-2) LONG(5) LONG(13) LONG(1) LONG(6) LONG(4)

.include count.asm

stack:
    STORAGE(256)
