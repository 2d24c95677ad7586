|; Adds up an array of 16 words. Open the Pipeline
|; pane to see why a turn of the loop takes more
|; cycles than it has instructions.

.include beta.uasm

    CMOVE(60, R1)       |; the last word's offset
    CMOVE(0, R0)        |; the sum

loop:
    LD(R1, numbers, R2)
add_word:
    ADD(R0, R2, R0)
    SUBC(R1, 4, R1)
    CMPLTC(R1, 0, R3)
loop_test:
    BF(R3, loop)
    ST(R0, sum)
    HALT()

sum:
    LONG(0)
numbers:
    LONG(1) LONG(2) LONG(3) LONG(4)
    LONG(5) LONG(6) LONG(7) LONG(8)
    LONG(9) LONG(10) LONG(11) LONG(12)
    LONG(13) LONG(14) LONG(15) LONG(16)
