|; Your solution. main.asm includes this file, so
|; include nothing here: all instructions are at
|; hand, and so are MOD(Ra, Rb, Rc) and abs__.
|; perfect_maze.c does the same work in C.
|;
|; The maze has 8 rows of 32 cells, numbered along
|; the rows from 0 to 255. A cell is one byte wide
|; and 8 lines high. Its line l is byte col % 4 of
|; the word at
|;   maze + 4 * (64 * row + 8 * l + col / 4)
|;
|; A cell owns its top and right doors. To open
|; one, AND a mask into each line that it crosses:
|;   door    lines        mask for byte 0
|;   top     0, 1         0xFFFFFFE1
|;   right   3, 4, 5, 6   0xFFFFFF00
|;
|; Cell c is visited if bit c % 32 is set in the
|; word at visited + 4 * (c / 32).
|;
|; Mind these:
|; - Addresses count bytes, four to a word.
|; - A constant in an instruction has 16 bits.
|;   Keep a wider mask in a LONG.
|; - RANDOM() is negative half of the time.
|; - A procedure restores all registers but R0.
|; - Above each procedure and macro, say what it
|;   takes and what it does.

|; Joins to curr_cell every unvisited cell that
|; can be reached from it. The arguments:
|;   BP - 12   maze, the address of its first word
|;   BP - 16   nb_rows
|;   BP - 20   nb_cols
|;   BP - 24   visited, the address of the bitmap
|;   BP - 28   curr_cell
perfect_maze:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push the registers that you use.

    |; 1. Mark curr_cell as visited.

    |; 2. List its neighbours. Mind the borders.

    |; 3. Shuffle the list.

    |; 4. For each neighbour in the list:
    |; 5.   if it has not been visited,
    |; 6.     open the door to it,
    |; 7.     and call perfect_maze on it.

    |; Pop what you pushed, the last first.
    POP(BP)
    POP(LP)
    RTN()
