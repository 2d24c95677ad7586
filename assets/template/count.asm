|; count_below(array, length, limit): how many words of the array are less than the limit.
count_below:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)

    |; Your code goes here. The arguments are at BP - 12, BP - 16 and BP - 20.

    POP(BP)
    POP(LP)
    RTN()
