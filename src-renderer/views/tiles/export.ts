import type { Board, Form } from '../../../src-main/protocol/tiles';
import { api } from '../../api/api';
import { choosePath } from '../../ui/dialogs';
import { settleTarget } from '../../ui/dialogs/questions';
import { notify } from '../../ui/notices';
import { useTiles } from './state/tiles';

export interface ExportChoice extends Form {
  board: Board;
}

export async function saveBoard({ board, ...form }: ExportChoice): Promise<void> {
  const { format } = form;
  const tiles = useTiles();
  const recipe = tiles.recipes[tiles.boards.indexOf(board)];
  const name =
    recipe.kind === 'memory'
      ? 'beta-maze'
      : `${recipe.kind === 'maze' ? recipe.algorithm : 'dungeon'}-${board.width}x${board.height}-${recipe.seed}`;
  const request = {
    kind: 'save' as const,
    title: 'Export',
    extensions: [format],
    defaultName: `${name}.${format}`,
  };
  let path = await choosePath(request);
  // The format was chosen first, so a typed name with another ending gets the right one too.
  if (path && !path.toLowerCase().endsWith(`.${format}`))
    path = await settleTarget(`${path}.${format}`, request);
  if (path === undefined) return;
  if (await tiles.perform('Exporting', api.tiles.save({ board: board.id, path, form })))
    notify(`Saved ${path}`);
}
