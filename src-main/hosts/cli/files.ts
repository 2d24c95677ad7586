import { constants } from 'node:os';
import type { Files, WriteOptions } from '../../platform/files';
import { NodeFiles } from '../../platform/node/files';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Until a command writes, a signal ends it on the spot. From then on, it first clears its temporary file away. */
class CommandFiles extends NodeFiles {
  override write(path: string, content: Uint8Array | string, options?: WriteOptions): void {
    exitOnSignals();
    super.write(path, content, options);
  }

  override fill(path: string, produce: (temporary: string) => Promise<void>): Promise<void> {
    exitOnSignals();
    return super.fill(path, produce);
  }
}

function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) {
    if (process.listenerCount(signal) === 0)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** The files of every command but `serve`. */
export const files: Files = new CommandFiles();
