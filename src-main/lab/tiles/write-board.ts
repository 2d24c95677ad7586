import type { Deflate } from '../../platform/deflate';
import type { Files } from '../../platform/files';
import { dungeonFile, mazeFile } from '../../tiles/forms/files';
import type { Form } from '../../tiles/forms/options';
import { Maze } from '../../tiles/maze';
import { inWholePercents, type OnProgress } from '../../tiles/progress';
import type { Size } from '../../tiles/size';

interface Input extends Size {
  kind: 'maze' | 'dungeon';
  buffer: ArrayBufferLike;
  form: Form;
  path: string;
}

/** Writes to a file that the main thread has made, and can clear away if this thread is ended. */
export async function run(
  { kind, buffer, form, path, ...size }: Input,
  reportProgress: OnProgress,
  files: Files,
  deflate: Deflate,
): Promise<void> {
  const report = inWholePercents(reportProgress);
  const pieces =
    kind === 'maze'
      ? mazeFile(new Maze(size, buffer), form, deflate, report)
      : dungeonFile({ ...size, tiles: new Uint8Array(buffer) }, form, deflate, report);
  await files.stream(path, pieces);
}
