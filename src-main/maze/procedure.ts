// The procedure that students write.

export const MAZE_PROCEDURE = 'perfect_maze';
export const MAZE_PARAMETERS = ['maze', 'nb_rows', 'nb_cols', 'visited', 'curr_cell'];

/** The parameters of each procedure that visits a cell, by its label: the students' and the demonstration's. */
export const VISITING_PROCEDURES: ReadonlyMap<string, string[]> = new Map([
  [MAZE_PROCEDURE, MAZE_PARAMETERS],
  ['visit__', ['curr_cell']],
]);
