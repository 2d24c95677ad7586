import { isKernel, readsKeys } from '../../../beta/inspect-program';
import type { Machine } from '../../../beta/machine/machine';
import type { Program } from '../../../beta/program';
import type { BatchConsole } from '../../../debugger/batch-run';
import type { Keyboard } from './keyboard';

/** Slices start short, so that the first keys and output come early, and double up to a few milliseconds' worth. */
const [FIRST_SLICE, LONGEST_SLICE] = [2 ** 14, 2 ** 21];
/** Input is read on only while fewer keys wait, so that an endless pipe fills no memory. */
const MOST_QUEUED_KEYS = 4096;
/** A kernel that someone types to runs at 2 million instructions a second, or its idle processes would flood the screen. */
const TYPED_TO = { steps: 20_000, milliseconds: 10 };

/** The program's console on standard input and output. */
export class StandardConsole implements BatchConsole {
  /** Someone sits at a terminal, and uses a kernel that never ends by itself. */
  readonly isTypedTo: boolean;
  private readonly takesKeys: boolean;
  private readonly isKernel: boolean;
  private keyboard: Keyboard | undefined;
  private printed = 0;
  private slice = FIRST_SLICE / 2;

  constructor(
    program: Program,
    private readonly uses: { input: boolean; output: boolean },
  ) {
    this.takesKeys = uses.input && readsKeys(program);
    this.isKernel = this.takesKeys && isKernel(program);
    this.isTypedTo = this.isKernel && process.stdin.isTTY === true;
  }

  async exchange(machine: Machine, needsKey: boolean): Promise<number> {
    await this.flush(machine);
    // Standard input is left alone until a key could make a difference: to RDCHAR, or as an interrupt in user mode.
    if (
      !this.keyboard &&
      this.uses.input &&
      (needsKey || this.isKernel || (this.takesKeys && machine.pc >= 0))
    )
      this.keyboard = new (await import('./keyboard')).Keyboard();
    if (this.keyboard && (this.isTypedTo || machine.terminal.queuedKeys.length < MOST_QUEUED_KEYS))
      machine.queueKeys(await this.keyboard.take(needsKey));
    if (!this.isTypedTo) return (this.slice = Math.min(2 * this.slice, LONGEST_SLICE));
    await new Promise((resolve) => setTimeout(resolve, TYPED_TO.milliseconds));
    return TYPED_TO.steps;
  }

  /** Writes what the program has printed since the last call. */
  async flush({ terminal }: Machine): Promise<void> {
    if (!this.uses.output || terminal.outputLength === this.printed) return;
    const text = terminal.outputFrom(this.printed);
    this.printed = terminal.outputLength;
    await new Promise((resolve) => process.stdout.write(text, resolve));
  }

  close(): void {
    this.keyboard?.close();
  }
}
