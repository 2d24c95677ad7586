|; Where a block's parts lie, from its address.
SIZE = 0
NEXT = 4
CONTENTS = 8

|; malloc(size): returns in R0 the address of at
|; least size free words, or 0 if there are none.
malloc:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push each register that you use, but FP.
    |; Then the argument is at BP - 12.

    |; Your code goes here.
    CMOVE(0, R0)

    |; Pop those registers, the last pushed first.
    POP(BP)
    POP(LP)
    RTN()

|; free(address): gives back a block that malloc
|; has returned. It does nothing with 0.
free:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push each register that you use, but FP.
    |; Then the argument is at BP - 12.

    |; Your code goes here.

    |; Pop those registers, the last pushed first.
    POP(BP)
    POP(LP)
    RTN()
