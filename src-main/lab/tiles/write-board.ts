import type { Files } from '../../platform/files';
import { dungeonFile, mazeFile } from '../../tiles/forms/files';
import type { Form } from '../../tiles/forms/options';
import { Maze } from '../../tiles/maze';
import type { OnProgress } from '../../tiles/progress';
import type { Size } from '../../tiles/size';
import { sparingly } from './sparingly';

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
): Promise<void> {
  const report = sparingly(reportProgress);
  const pieces =
    kind === 'maze'
      ? mazeFile(new Maze(size, buffer), form, report)
      : dungeonFile({ ...size, tiles: new Uint8Array(buffer) }, form, report);
  await files.stream(path, pieces);
}
