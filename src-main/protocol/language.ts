import { z } from 'zod';
import type { Place, QuickFix } from '../beta/diagnostic';
import type { ExportFormat } from '../beta/exports/formats';
import type { Completion, Suggestion } from '../beta/language/completion';
import type { Hover } from '../beta/language/hover';
import type { SignatureHelp } from '../beta/language/signature';
import { call } from './call';

export type { Completion, ExportFormat, Hover, QuickFix, SignatureHelp, Suggestion };

/** What the editor needs to tell `beta.uasm`'s names from the user's own. */
export interface StandardNames {
  macros: string[];
  registers: string[];
}

/** In the text as it stands after all edits sent so far. */
const position = z.object({ file: z.string(), line: z.int().min(1), column: z.int().min(1) });

const format = z.enum(['bin', 'contents', 'coe', 'logisim', 'listing']) satisfies z.ZodType<ExportFormat>;

export const languageCalls = {
  standardNames: call(z.void()).returns<StandardNames>(),
  complete: call(position).returns<Completion | null>(),
  signature: call(position).returns<SignatureHelp | null>(),
  hover: call(position).returns<Hover | null>(),
  definition: call(position).returns<Place | null>(),
  /** Whether the main file certainly never reaches a file. While there are errors, that is unknown. */
  isUnused: call(z.object({ file: z.string() })).returns<boolean>(),
  /** Writes the assembled image. Refuses while there are errors. */
  export: call(z.object({ format, path: z.string().min(1) })),
};
