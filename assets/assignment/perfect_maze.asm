|; Your solution. main.asm includes this file, so include nothing here: every
|; instruction is at hand, and so are MOD(Ra, Rb, Rc) and the procedure abs__.
|; perfect_maze.c does the same work in C.
|;
|; The maze has 8 rows of 32 cells, numbered along the rows from 0 to 255. A cell is
|; one byte wide and 8 lines high. Its line l is byte (column % 4) of the word at
|;
|;     maze + 4 * (64 * row + 8 * l + column / 4)
|;
|; A cell owns two doors. To open one, AND a mask into each line that it crosses:
|;
|;     door     leads to          lines        mask for byte 0
|;     top      the cell above    0, 1         0xFFFFFFE1
|;     right    the next cell     3, 4, 5, 6   0xFFFFFF00
|;
|; Cell c is marked as visited in bit (c % 32) of the word at visited + 4 * (c / 32).
|;
|; Mind these:
|;   - Addresses count bytes: the next word is 4 further.
|;   - A constant in an instruction has 16 bits. Keep a wider mask in a LONG.
|;   - RANDOM() is negative half of the time.
|;   - Every procedure leaves all registers but R0 as it found them.
|;   - Above each procedure and macro, say what it takes and what it does.

|; perfect_maze(maze, nb_rows, nb_cols, visited, curr_cell)
|; Joins to curr_cell every unvisited cell that can be reached from it.
|;   maze       BP - 12   address of the maze's first word
|;   nb_rows    BP - 16   number of rows
|;   nb_cols    BP - 20   number of columns
|;   visited    BP - 24   address of the visited bitmap
|;   curr_cell  BP - 28   the cell to go on from
perfect_maze:
    PUSH(LP)
    PUSH(BP)
    MOVE(SP, BP)
    |; Push the registers that you use.

    |; 1. Mark curr_cell as visited.

    |; 2. List its neighbours. A cell on a border has fewer than four.

    |; 3. Shuffle the list.

    |; 4. For each neighbour in the list:
    |; 5.     if it has not been visited,
    |; 6.         open the door between curr_cell and it,
    |; 7.         and call perfect_maze on it.

    |; Pop the registers that you pushed, the last first.
    POP(BP)
    POP(LP)
    RTN()
