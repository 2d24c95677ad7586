// The procedure that students write.

export const MAZE_PROCEDURE = 'perfect_maze';
export const MAZE_PARAMETERS = ['maze', 'nb_rows', 'nb_cols', 'visited', 'curr_cell'];
