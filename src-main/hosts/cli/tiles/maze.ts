import { styleText } from 'node:util';
import type { AlgorithmName } from '../../../tiles/algorithms/catalogue';
import type { BytePieces } from '../../../platform/files';
import { deflate } from '../../../platform/node/deflate';
import { mazeFile } from '../../../tiles/forms/files';
import { PIPES, SOLUTION_DOT, SOLUTION_PIPES } from '../../../tiles/forms/glyphs';
import { formatOf, type Encoding, type Style } from '../../../tiles/forms/options';
import { generateMaze } from '../../../tiles/generate';
import { checkSize, MAZE_SIZES } from '../../../tiles/size';
import { solve } from '../../../tiles/solver';
import { measure } from '../../../tiles/statistics';
import { printJson } from '../output';
import { deliver, seedFor, type DrawingOptions } from './drawing';

interface MazeOptions extends DrawingOptions {
  algorithm: AlgorithmName;
  style: Style;
  encoding: Encoding;
  solve?: boolean;
}

export async function maze(width: string, height: string, options: MazeOptions): Promise<void> {
  const { algorithm, style, encoding, scale, output, json, solve: withSolution = false } = options;
  const size = checkSize(MAZE_SIZES, width, height);
  const format = output === undefined ? 'txt' : formatOf(output);
  if (format !== 'txt' && style.match(/pipes|compact/))
    console.error(`--style ${style} is for text. An image shows tiles.`);
  const recipe = { ...size, algorithm, seed: seedFor(options) };

  const start = performance.now();
  const generated = generateMaze(recipe);
  const seconds = (performance.now() - start) / 1000;
  if (withSolution || json) solve(generated);

  if (output !== undefined || !json) {
    const pieces = mazeFile(generated, { format, style, encoding, scale, withSolution }, deflate);
    const isColoured = withSolution && output === undefined && encoding === 'utf8' && process.stdout.isTTY;
    await deliver(isColoured ? highlightSolution(pieces) : pieces, output);
  }
  if (json) printJson({ ...recipe, ...measure(generated), seconds });
}

/** Each piece of a text is whole lines. */
async function* highlightSolution(pieces: BytePieces): AsyncGenerator<Uint8Array> {
  const glyphs = [SOLUTION_DOT, ...SOLUTION_PIPES].filter((glyph) => !PIPES.includes(glyph));
  const solution = new RegExp(`[${glyphs.join('')}]+`, 'g');
  for await (const piece of pieces) {
    const text = new TextDecoder().decode(piece);
    yield Buffer.from(
      text.replace(solution, (run) => styleText(['bold', 'red'], run, { stream: process.stdout })),
    );
  }
}
