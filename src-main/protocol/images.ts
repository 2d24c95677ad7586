import { z } from 'zod';
import { call } from './call';

/** The file to write, and the address at which the memory view starts. */
const destination = z.object({
  path: z.string().min(1),
  byteAddress: z.int().min(0).max(0x3f000).default(0),
});

export const imagesCalls = {
  /** The memory view at the present step. */
  exportPng: call(destination),
  /** The memory view from reset to HALT, with the present seed. `isComplete` is false if the run was cut short. */
  exportGif: call(destination).returns<{ frames: number; isComplete: boolean }>(),
};
