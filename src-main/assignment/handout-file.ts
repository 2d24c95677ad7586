import { z } from 'zod';
import { Refusal } from '../base/refusal';
import { HANDOUT_FILE } from './assignment';

const handoutSchema = z.object({
  version: z.literal(1),
  /** Students edit their own copies to try things out. */
  given: z.record(z.string(), z.string()),
  recorded: z.record(z.string(), z.string()),
});

/** What lets a hand-out check a solution by itself. */
export type Handout = Omit<z.output<typeof handoutSchema>, 'version'>;

export function readHandoutFile(text: string): Handout {
  try {
    const { given, recorded } = handoutSchema.parse(JSON.parse(text));
    return { given, recorded };
  } catch {
    throw new Refusal(`${HANDOUT_FILE} is damaged, or comes from a later Beta Lab.`);
  }
}

export function writeHandoutFile(handout: Handout): string {
  return `${JSON.stringify({ version: 1, ...handout }, null, 1)}\n`;
}
