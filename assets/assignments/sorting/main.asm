|; Sorts twelve numbers with your procedure.
|;
|; Write your code in sort.asm. You may change the
|; numbers here to try things out: the tests use
|; a fresh copy of this file.

.include beta.uasm

    CMOVE(stack__, SP)
    MOVE(SP, BP)

    |; The two arguments, the last pushed first.
    CMOVE(data_length, R1)
    PUSH(R1)
    CMOVE(data, R1)
    PUSH(R1)
    CALL(sort, 2)
    HALT()

data:
    LONG(31) LONG(8)  LONG(-12) LONG(45)
    LONG(19) LONG(3)  LONG(38)  LONG(-5)
    LONG(26) LONG(19) LONG(50)  LONG(12)
data_length = (. - data) / 4

.include sort.asm

|; The stack grows upward from here.
.align 4
stack__:
    STORAGE(1024)
