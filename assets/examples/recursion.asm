|; Recursion: the Fibonacci numbers, by a
|; procedure that calls itself twice.
|;
|; Step with F11 (Cmd+F10 on a Mac) and watch the
|; Stack pane: each call has a frame of its own.
|; After a run, the timeline shows the depth of
|; the calls. Click it to go back.

.include beta.uasm

    CMOVE(stack, SP)    |; it grows upward
    MOVE(SP, BP)

    CMOVE(10, R1)
    PUSH(R1)            |; push the argument,
    CALL(fibonacci, 1)  |; and remove it after
    ST(R0, result)
    HALT()

|; fibonacci(n): returns in R0 the nth number of
|; 0, 1, 1, 2, 3, 5, 8... Leaves every other
|; register as it found it.
N_ARG = -12             |; under LP and BP
fibonacci:
    PUSH(LP)            |; our calls overwrite it
    PUSH(BP)            |; the caller's frame
    MOVE(SP, BP)        |; ours starts here
    PUSH(R1)

    LD(BP, N_ARG, R0)
    CMPLTC(R0, 2, R1)
    BT(R1, fibonacci_done) |; n < 2: return n

    SUBC(R0, 1, R0)
    PUSH(R0)
    CALL(fibonacci, 1)
    MOVE(R0, R1)        |; the next call keeps R1

    LD(BP, N_ARG, R0)
    SUBC(R0, 2, R0)
    PUSH(R0)
    CALL(fibonacci, 1)
    ADD(R0, R1, R0)

fibonacci_done:
    POP(R1)             |; the last push first
    POP(BP)
    POP(LP)
    RTN()

result:
    LONG(0)
.verify result 1 55

stack:
    STORAGE(64)
