/** The most characters that a program may print in one run. */
export const OUTPUT_LIMIT = 1_000_000;

export const NO_CLICK = -1;

export interface TerminalState {
  keys: string;
  queuedKeys: string;
  click: number;
  outputLength: number;
}

/** The console: keys and a click that wait to be read, and what the program has printed. */
export class Terminal {
  keys = '';
  /** Keys that have been typed, but have not yet reached the keyboard. */
  queuedKeys = '';
  click = NO_CLICK;
  outputLength = 0;
  private readonly characters: string[] = [];

  get output(): string {
    return this.outputFrom(0);
  }

  outputFrom(index: number): string {
    return this.characters.slice(index, this.outputLength).join('');
  }

  print(characterCode: number): void {
    this.characters[this.outputLength++] = String.fromCharCode(characterCode);
  }

  get hasKey(): boolean {
    return this.keys !== '' || this.queuedKeys !== '';
  }

  /** Moves one queued key to the keyboard, if that has none, and says whether it did. */
  deliverKey(): boolean {
    if (this.keys !== '' || this.queuedKeys === '') return false;
    this.keys = this.queuedKeys[0];
    this.queuedKeys = this.queuedKeys.slice(1);
    return true;
  }

  takeKey(): number {
    this.deliverKey();
    const key = this.keys.charCodeAt(0);
    this.keys = this.keys.slice(1);
    return key;
  }

  takeClick(): number {
    const { click } = this;
    this.click = NO_CLICK;
    return click;
  }

  /** Holds only the length of the output: a run's characters stay in place while it is rewound. */
  save(): TerminalState {
    return {
      keys: this.keys,
      queuedKeys: this.queuedKeys,
      click: this.click,
      outputLength: this.outputLength,
    };
  }

  restore(state: TerminalState): void {
    Object.assign(this, state);
  }
}
