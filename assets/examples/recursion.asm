|; Recursion: the Fibonacci numbers, by a procedure that calls itself twice.
|;
|; Step with F11 and watch the Stack pane: each call has a frame of its own.
|; After a run, the timeline shows the depth of the calls. Click it to go back.

.include beta.uasm

    CMOVE(stack, SP)            |; the stack grows upward from here
    MOVE(SP, BP)

    CMOVE(10, R1)
    PUSH(R1)                    |; the caller pushes the argument,
    CALL(fibonacci, 1)          |; and removes that 1 word afterwards
    ST(R0, result)
    HALT()

|; fibonacci(n): returns in R0 the nth number of 0, 1, 1, 2, 3, 5, 8...
|; Leaves every other register as it found it.
N_ARG = -12                     |; below the saved LP and BP
fibonacci:
    PUSH(LP)                    |; where to return: our own calls overwrite LP
    PUSH(BP)                    |; the caller's frame
    MOVE(SP, BP)                |; ours starts here
    PUSH(R1)

    LD(BP, N_ARG, R0)
    CMPLTC(R0, 2, R1)
    BT(R1, fibonacci_done)      |; 0 and 1 are their own answers

    SUBC(R0, 1, R0)
    PUSH(R0)
    CALL(fibonacci, 1)
    MOVE(R0, R1)                |; safe in R1, since the next call restores it

    LD(BP, N_ARG, R0)
    SUBC(R0, 2, R0)
    PUSH(R0)
    CALL(fibonacci, 1)
    ADD(R0, R1, R0)

fibonacci_done:
    POP(R1)                     |; undo the pushes, the last one first
    POP(BP)
    POP(LP)
    RTN()

result:
    LONG(0)
.verify result 1 55

stack:
    STORAGE(64)
