|; Draws the whole picture with your procedures.
|;
|; Write your code in square.asm and fractal.asm.
|; You may change the numbers here to try things
|; out: the tests use a fresh copy of this file.

.include beta.uasm

    CMOVE(stack__, SP)
    MOVE(SP, BP)

    |; The three arguments, the last pushed first.
    CMOVE(28, R1)       |; the radius
    PUSH(R1)
    CMOVE(64, R1)       |; y
    PUSH(R1)
    CMOVE(64, R1)       |; x
    PUSH(R1)
    CALL(fractal, 3)
    HALT()

.include canvas.asm
.include square.asm
.include fractal.asm

|; The stack grows upward from here.
.align 4
stack__:
    STORAGE(1024)
