import layoutText from '../../assets/demonstration/layout.asm?raw';
import mainText from '../../assets/demonstration/main.asm?raw';
import tablesText from '../../assets/demonstration/tables.asm?raw';

/** A program that carves a maze and is no answer to the assignment: it takes its neighbours and masks from tables. */
export const DEMONSTRATION = {
  title: 'Maze example',
  mainFile: 'main.asm',
  files: { 'main.asm': mainText, 'layout.asm': layoutText, 'tables.asm': tablesText },
};
