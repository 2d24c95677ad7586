import { Option, type Command } from 'commander';
import { ALGORITHM_NAMES, DEFAULT_ALGORITHM } from '../../../tiles/algorithms/catalogue';
import { DEFAULT_SCALE, ENCODINGS, MOST_SCALE, STYLES } from '../../../tiles/forms/options';
import { describeSizes, DUNGEON_SIZES, MAZE_SIZES, type SizeRule } from '../../../tiles/size';
import { seedArgument, wholeNumber } from '../arguments';

export function addTilesCommands(program: Command): void {
  drawingCommand(program, MAZE_SIZES)
    .description('generate a tile maze')
    .addOption(
      new Option('--algorithm <name>', 'how to carve it').choices(ALGORITHM_NAMES).default(DEFAULT_ALGORITHM),
    )
    .addOption(new Option('--style <style>', 'how to draw it as text').choices(STYLES).default('text'))
    .addOption(new Option('--encoding <name>', 'the bytes of that text').choices(ENCODINGS).default('utf8'))
    .option('--solve', 'show the solution')
    .action(async (width, height, options) => (await import('./maze')).maze(width, height, options));

  program
    .command('verify-maze')
    .description('check the mazes drawn in a text file against the nine properties')
    .argument('<file>', 'the file, or - for standard input')
    .option('--open <characters>', 'more characters that stand for open tiles')
    .option('--json', 'print the result as JSON')
    .action(async (file, options) => (await import('./verify-maze')).verifyMaze(file, options));

  drawingCommand(program, DUNGEON_SIZES)
    .description('generate a dungeon')
    .addHelpText(
      'after',
      '\n# wall   % dirt   . floor   + closed door   , open door\n> entrance   < exit   @ player   $ gold   letters: monsters',
    )
    .action(async (width, height, options) => (await import('./dungeon')).dungeon(width, height, options));
}

function drawingCommand(program: Command, sizes: SizeRule): Command {
  return program
    .command(sizes.subject)
    .argument('<width>', `in tiles: ${describeSizes(sizes)}`)
    .argument('<height>', 'likewise')
    .option('--seed <n>', `the same seed gives the same ${sizes.subject} (default: random)`, seedArgument)
    .option('-o, --output <file>', 'write a .txt, .bmp, .png or .svg file')
    .option('--scale <n>', 'the pixels of a tile in an image', wholeNumber(1, MOST_SCALE), DEFAULT_SCALE)
    .option('--json', 'print statistics as JSON, in place of the drawing');
}
