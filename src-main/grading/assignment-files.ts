import mainText from '../../assets/assignments/maze/main.asm?raw';
import skeletonText from '../../assets/assignments/maze/perfect_maze.asm?raw';
import cText from '../../assets/assignments/maze/perfect_maze.c?raw';
import solutionText from '../../assets/assignments/maze/private/perfect_maze.asm?raw';

export const MAIN_FILE = 'main.asm';
/** The one file that students write. */
export const STUDENT_FILE = 'perfect_maze.asm';

/** What a student starts from, by file name. The assembler brings its own `beta.uasm`. */
export const STARTER_FILES: Readonly<Record<string, string>> = {
  [MAIN_FILE]: mainText,
  [STUDENT_FILE]: skeletonText,
  'perfect_maze.c': cText,
};

export const MODEL_SOLUTION: string = solutionText;

/** The files of a program that runs `solution` under the assignment's own `main.asm`. */
export function mazeProgramFiles(solution: string = MODEL_SOLUTION): Record<string, string> {
  return { [MAIN_FILE]: mainText, [STUDENT_FILE]: solution };
}
