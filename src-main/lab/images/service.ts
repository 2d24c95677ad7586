import { memoryPicture, PIXELS_PER_BIT, VIEW_BYTES } from '../../images/memory-view';
import { encodePng } from '../../images/png';
import type { Services } from '../../protocol/contract';
import { checkOutput, writeOutput } from '../../workspace/outputs';
import type { LabContext } from '../context';

export function createImagesService({ session, files, workers }: LabContext): Services['images'] {
  return {
    exportPng({ path, byteAddress }) {
      const picture = memoryPicture(session.machine.bytes.subarray(byteAddress, byteAddress + VIEW_BYTES));
      writeOutput(files, path, encodePng(picture, PIXELS_PER_BIT));
    },

    async exportGif({ path, byteAddress }) {
      checkOutput(files, path);
      const { machine, inputs, lastStep } = session.recording;
      const run = { program: machine.program, seed: session.seed, edits: inputs, lastStep, byteAddress };
      const { gif, frames, isComplete } = await workers.run('filmRun', run);
      writeOutput(files, path, gif);
      return { frames, isComplete };
    },
  };
}
