/** What Windows answers while a virus scanner, an indexer or a sync client has a file open. */
const HELD = ['EPERM', 'EACCES', 'EBUSY'];
/** Two and a half seconds in all. */
const PAUSES_IN_MILLISECONDS = [10, 20, 40, 80, 150, 200, 250, 250, 500, 500, 500];

/** Renames or removes a file, and tries again for as long as another program may be holding it for a moment. */
export function whileHeld(operation: () => void): void {
  for (const pause of PAUSES_IN_MILLISECONDS) {
    try {
      return operation();
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  operation();
}
