|; The factorial of 4, by recursion.

.include beta.uasm

    CMOVE(stack, SP)
    MOVE(SP, BP)
    CMOVE(4, R1)
push_argument:
    PUSH(R1)
first_call:
    CALL(factorial, 1)
    HALT()

|; factorial(n): returns n! in R0.
factorial:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
save_registers:
    PUSH(R1)

test_n:
    LD(BP, -12, R1)     |; n
    CMOVE(1, R0)
    BEQ(R1, leave)      |; 0! is 1

recurse:
    SUBC(R1, 1, R0)
    PUSH(R0)
    CALL(factorial, 1)
multiply:
    MUL(R1, R0, R0)     |; R1 is still our n

leave:
    POP(R1)
    POP(BP)
    POP(LP)
    RTN()

. = 256
stack:
    STORAGE(32)
