import type { HandInRules } from '../submission/rules';

export const MAZE_RULES: HandInRules = {
  handIn: ['perfect_maze.asm'],
  optional: [{ file: 'report.pdf', pages: 2 }],
  pages: {},
  team: [2, 2],
  archive: '{id}_{NAME}',
  studentId: 's######',
  given: { 'main.asm': '' },
};
