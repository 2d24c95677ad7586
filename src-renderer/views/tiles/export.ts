import type { Board, Form } from '../../../src-main/protocol/tiles';
import { api } from '../../api/api';
import { choosePath } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { useTiles } from './state/tiles';

export interface ExportChoice extends Form {
  board: Board;
}

export async function saveBoard({ board, format, ...form }: ExportChoice): Promise<void> {
  const tiles = useTiles();
  const recipe = tiles.recipes[tiles.boards.indexOf(board)];
  const name =
    recipe.kind === 'memory'
      ? 'beta-maze'
      : `${recipe.kind === 'maze' ? recipe.algorithm : 'dungeon'}-${board.width}x${board.height}-${recipe.seed}`;
  const path = await choosePath({
    kind: 'save',
    title: 'Export',
    extensions: [format],
    defaultName: `${name}.${format}`,
  });
  if (path === undefined) return;
  if (await tiles.perform('Exporting', api.tiles.save({ board: board.id, path, form })))
    notify(`Saved ${path}`);
}
