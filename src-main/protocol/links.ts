import { z } from 'zod';
import { call } from './call';

/** How the fragment of a link to a moment starts. */
export const LINK_PREFIX = '#moment=';

export const linksCalls = {
  /** The fragment that holds the sources, the seed, the breakpoints and the present step. */
  fragment: call(z.void()).returns<string>(),
  /** Opens a link's program as a copy, and answers once the machine is at its moment. */
  open: call(z.object({ link: z.string() })),
};
