/* A random perfect maze, by depth-first search: the work of perfect_maze.asm, in C.
 *
 *     cc -o perfect_maze perfect_maze.c && ./perfect_maze 42
 *
 * prints the maze of seed 42. Translate shuffle, connect and perfect_maze; the rest
 * stands in for the Beta and for main.asm.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ROWS = 8,
    COLS = 32,
    WORDS_PER_LINE = 8,
    WORDS_PER_ROW = 8 * WORDS_PER_LINE,
    MAZE_WORDS = ROWS * WORDS_PER_ROW + 2 * WORDS_PER_LINE,
    TOP_DOOR_BITS = 0x1E, /* the bits that a door clears in its cell's byte */
    RIGHT_DOOR_BITS = 0xFF
};

static uint64_t random_state;

/* The Beta's RANDOM(): 32 random bits, negative half of the time. */
static int32_t beta_random(void)
{
    random_state = random_state * 0x5DEECE66D + 11;
    return (int32_t)(uint32_t)(random_state >> 16);
}

/* Puts a list in random order, each order as likely as any other (Fisher-Yates). */
static void shuffle(int *list, int count)
{
    for (; count > 1; count--) {
        int drawn = ((uint32_t)beta_random() >> 1) % count;
        int last = list[count - 1];
        list[count - 1] = list[drawn];
        list[drawn] = last;
    }
}

/* Clears some bits of a cell's byte, in its lines from first_line to last_line. */
static void open_door(uint32_t *maze, int nb_cols, int cell, uint32_t bits, int first_line, int last_line)
{
    int row = cell / nb_cols;
    int col = cell % nb_cols;
    uint32_t mask = ~(bits << (8 * (col % 4)));

    /* C counts words here. The Beta counts bytes: multiply by 4. */
    for (int line = first_line; line <= last_line; line++)
        maze[row * WORDS_PER_ROW + line * WORDS_PER_LINE + col / 4] &= mask;
}

/* Opens the door between two neighbours. Side by side, they share the right door of
 * the first; one above the other, the top door of the second. */
static void connect(uint32_t *maze, int nb_cols, int cell_a, int cell_b)
{
    int first = cell_a < cell_b ? cell_a : cell_b;
    int second = cell_a < cell_b ? cell_b : cell_a;

    if (second - first == 1)
        open_door(maze, nb_cols, first, RIGHT_DOOR_BITS, 3, 6);
    else
        open_door(maze, nb_cols, second, TOP_DOOR_BITS, 0, 1);
}

/* Joins to curr_cell every unvisited cell that can be reached from it. */
void perfect_maze(uint32_t *maze, int nb_rows, int nb_cols, uint32_t *visited, int curr_cell)
{
    visited[curr_cell / 32] |= 1u << (curr_cell % 32);

    int row = curr_cell / nb_cols;
    int col = curr_cell % nb_cols;
    int neighbours[4]; /* local: each call needs its own list */
    int count = 0;
    if (col > 0) neighbours[count++] = curr_cell - 1;
    if (col < nb_cols - 1) neighbours[count++] = curr_cell + 1;
    if (row > 0) neighbours[count++] = curr_cell - nb_cols;
    if (row < nb_rows - 1) neighbours[count++] = curr_cell + nb_cols;

    shuffle(neighbours, count);

    while (count > 0) {
        int neighbour = neighbours[--count];
        if (((visited[neighbour / 32] >> (neighbour % 32)) & 1) == 0) {
            connect(maze, nb_cols, curr_cell, neighbour);
            perfect_maze(maze, nb_rows, nb_cols, visited, neighbour);
        }
    }
}

int main(int argc, char **argv)
{
    int32_t seed = argc > 1 ? (int32_t)strtoll(argv[1], NULL, 10) : 0;
    random_state = (uint64_t)(int64_t)seed ^ 0x5DEECE66D;

    uint32_t maze[MAZE_WORDS];
    uint32_t visited[ROWS * COLS / 32] = {0};
    for (int word = 0; word < MAZE_WORDS; word++)
        maze[word] = word / WORDS_PER_LINE % 8 < 2 ? 0xFFFFFFFF : 0xC0C0C0C0;

    perfect_maze(maze, ROWS, COLS, visited, abs(beta_random() % (ROWS * COLS)));

    /* As in the memory view: eight words a line, bit 0 on the left. */
    for (int word = 0; word < MAZE_WORDS; word++) {
        for (int bit = 0; bit < 32; bit++) putchar((maze[word] >> bit) & 1 ? '#' : ' ');
        if (word % WORDS_PER_LINE == WORDS_PER_LINE - 1) putchar('\n');
    }
    return 0;
}
