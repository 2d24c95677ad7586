import { fstatSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';

const [CONTROL_C, CONTROL_D] = ['\x03', '\x04'];
/** What arrows and function keys send. BSim's console does not get those. */
// eslint-disable-next-line no-control-regex
const ESCAPE_SEQUENCE = /\x1b[[O][\d;]*[A-Za-z~]/g;

/** Standard input as keys, with LF for each line end. A terminal's keys come at once, and without an echo, as in BSim. */
export class Keyboard {
  private readonly input = process.stdin;
  private readonly decoder = new TextDecoder();
  /** A file's bytes are always there, so waiting for them costs nothing and makes runs repeatable. */
  private readonly isFile = fstatSync(0).isFile();
  private hasEnded = false;
  private followsReturn = false;
  private wake: (() => void) | undefined;

  constructor() {
    const end = (): void => {
      this.hasEnded = true;
      this.wake?.();
    };
    this.input
      .on('readable', () => this.wake?.())
      .on('end', end)
      .on('error', end);
    if (!this.input.isTTY) return;
    this.input.setRawMode(true);
    console.error('Keys go to the program. Ctrl+C stops it.');
  }

  /** The keys that have come since the last call. With `mustWait`, none means that the input has ended. */
  async take(mustWait: boolean): Promise<string> {
    // Node polls a pipe between two turns of its loop.
    await nextTurn().then(nextTurn);
    while (!this.hasEnded) {
      const bytes = this.input.read() as Uint8Array | null;
      const keys = bytes ? this.keysOf(this.decoder.decode(bytes, { stream: true })) : '';
      if (keys !== '' || this.hasEnded || !(mustWait || this.isFile)) return keys;
      if (!bytes) await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return '';
  }

  /** Lets the process end, even if a pipe is still open. */
  close(): void {
    this.hasEnded = true;
    if (this.input.isTTY && !this.input.destroyed) this.input.setRawMode(false);
    this.input.destroy();
  }

  private keysOf(text: string): string {
    const lines = text.slice(Number(this.followsReturn && text.startsWith('\n'))).replace(/\r\n?/g, '\n');
    this.followsReturn = text.endsWith('\r');
    if (!this.input.isTTY) return lines;
    // In raw mode, the terminal leaves these two to us.
    if (lines.includes(CONTROL_C) || lines.includes(CONTROL_D)) this.close();
    if (lines.includes(CONTROL_C)) process.kill(process.pid, 'SIGINT');
    return lines.split(CONTROL_D, 1)[0].replace(ESCAPE_SEQUENCE, '').replaceAll('\x7f', '\b');
  }
}
