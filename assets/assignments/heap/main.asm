|; Makes a few calls of your procedures.
|;
|; Write your code in heap.asm. You may change the
|; calls here to try things out: the tests use a
|; fresh copy of this file.

.include beta.uasm

FP = R25                |; the first free block
HEAP_START = 0x3FC00
HEAP_END = 0x40000

|; Makes the whole heap one free block.
.macro INIT_HEAP() {
    CMOVE(HEAP_START / 1024, FP)
    SHLC(FP, 10, FP)
    CMOVE(254, R0)
    ST(R0, 0, FP)
    ST(R31, 4, FP)
}

|; Rblock <- malloc(size)
.macro MALLOC__(size, Rblock) {
    CMOVE(size, R0)
    PUSH(R0)
    CALL(malloc, 1)
    MOVE(R0, Rblock)
}

|; free(Rblock)
.macro FREE__(Rblock) PUSH(Rblock) CALL(free, 1)

    CMOVE(stack__, SP)
    MOVE(SP, BP)
    INIT_HEAP()

    MALLOC__(20, R1)
    MALLOC__(12, R2)
    MALLOC__(30, R3)
    MALLOC__(16, R4)
    FREE__(R1)
    FREE__(R3)
    MALLOC__(24, R5)
    FREE__(R2)
    FREE__(R5)
    HALT()

.include heap.asm

|; The stack grows upward from here.
.align 4
stack__:
    STORAGE(1024)
