import { encodePng } from '../../images/png';
import type { Services } from '../../protocol/contract';
import { writeAtomically } from '../../workspace/files';
import type { LabContext } from '../context';
import { PIXELS_PER_BIT, viewPicture } from './view-picture';

export function createPicturesService({ session, paths, workers }: LabContext): Services['pictures'] {
  return {
    exportPng({ path }) {
      writeAtomically(paths.check(path), encodePng(viewPicture(session.machine.bytes), PIXELS_PER_BIT));
    },

    async exportGif({ path }) {
      const target = paths.check(path);
      const { machine, inputs, lastStep } = session.recording;
      const run = { program: machine.program, seed: session.seed, edits: inputs, lastStep };
      const { gif, frames, isComplete } = await workers.run('filmRun', run);
      writeAtomically(target, gif);
      return { frames, isComplete };
    },
  };
}
