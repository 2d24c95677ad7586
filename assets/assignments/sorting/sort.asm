|; sort(array, length): puts the words of the array
|; in ascending order.
|;   array    the address of the first word
|;   length   the number of words, which may be 0
sort:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push each register that you use. Then array
    |; is at BP - 12, and length at BP - 16.

    |; Your code goes here.

    |; Pop those registers, the last pushed first.
    POP(BP)
    POP(LP)
    RTN()
