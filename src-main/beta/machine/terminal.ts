/** The most characters that a program may print in one run. */
export const OUTPUT_LIMIT = 1_000_000;

export const NO_CLICK = -1;

export interface TerminalState {
  keys: string;
  click: number;
  outputLength: number;
}

/** The console: keys and a click that wait to be read, and what the program has printed. */
export class Terminal {
  keys = '';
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

  takeKey(): number {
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
    return { keys: this.keys, click: this.click, outputLength: this.outputLength };
  }

  restore(state: TerminalState): void {
    Object.assign(this, state);
  }
}
