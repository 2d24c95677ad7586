|; First steps: add up a list of numbers, and find
|; the largest.
|;
|; Press F7 to run one instruction at a time, and
|; watch the Registers pane. Shift+F7 takes a step
|; back. Point at an instruction to see what it
|; does.

.include beta.uasm      |; the instruction set

|; The machine starts at address 0, with zero in
|; every register. An operation names its inputs
|; first and its result last.
    CMOVE(numbers, R1)  |; R1 <- the list
    CMOVE(0, R2)        |; R2 <- the sum so far
    LD(R1, 0, R3)       |; R3 <- the largest yet

next_number:
    LD(R1, 0, R4)       |; R4 <- the word at R1
    ADD(R2, R4, R2)

    CMPLT(R3, R4, R0)   |; gives 1 or 0,
    BF(R0, not_larger)  |; which BF acts on
    MOVE(R4, R3)

not_larger:
    ADDC(R1, 4, R1)     |; a word is 4 bytes
    CMPLTC(R1, numbers_end, R0)
    BT(R0, next_number)

    ST(R2, sum)
    ST(R3, largest)
    HALT()              |; data comes next

sum:
    LONG(0)
largest:
    LONG(0)

numbers:
    LONG(12) LONG(-5) LONG(40) LONG(7) LONG(21)
numbers_end:

|; At HALT, the two words from sum on must hold 75
|; and 40.
.verify sum 2 75 40
