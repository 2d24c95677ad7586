import type { Board, Form } from '../../src-main/protocol/studio';
import { api } from '../shared/api';
import { choosePath } from '../shared/dialogs';
import { notify } from '../shared/notices';
import { useStudio } from './state/studio';

export interface ExportChoice extends Form {
  board: Board;
}

export async function saveBoard({ board, format, ...form }: ExportChoice): Promise<void> {
  const studio = useStudio();
  const recipe = studio.recipes[studio.boards.indexOf(board)];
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
  if (await studio.perform('Exporting', api.studio.save({ board: board.id, path, form })))
    notify(`Saved ${path}`);
}
