import { MEMORY_BYTES } from '../architecture';

/** Each is far above real use, and low enough that the refusal comes at once. */
export const LIMITS = {
  /** In all the files of one program. */
  sourceCharacters: 2_000_000,
  files: 200,
  /** Of parentheses and signs, of macro definitions, and of macro calls and includes. */
  nesting: 200,
  /** Statements and terms that one pass goes through. A memory full of instructions takes about 3 million. */
  expansionSteps: 6_000_000,
  /** How far `.` may move. Bytes can be placed only inside memory. */
  reservedBytes: 4 * MEMORY_BYTES,
  errors: 100,
  /** In one file, also in macros that are never called. */
  unreadableLines: 1000,
  diagnosticsOfOneKind: 25,
} as const;
