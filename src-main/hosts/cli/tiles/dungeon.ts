import { deflate } from '../../../platform/node/deflate';
import { takeCensus } from '../../../tiles/dungeon/census';
import { generateDungeon } from '../../../tiles/dungeon/generate';
import { dungeonFile } from '../../../tiles/forms/files';
import { formatOf } from '../../../tiles/forms/options';
import { checkSize, DUNGEON_SIZES } from '../../../tiles/size';
import { printJson } from '../output';
import { deliver, seedFor, type DrawingOptions } from './drawing';

export async function dungeon(width: string, height: string, options: DrawingOptions): Promise<void> {
  const { output, scale, json } = options;
  const size = checkSize(DUNGEON_SIZES, width, height);
  const format = output === undefined ? 'txt' : formatOf(output);
  const recipe = { ...size, seed: seedFor(options) };
  const generated = generateDungeon(recipe);
  if (output !== undefined || !json)
    await deliver(dungeonFile(generated, { format, scale }, deflate), output);
  if (json) printJson({ ...recipe, ...takeCensus(generated) });
}
