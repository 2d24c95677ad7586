import type { UnsavedText } from './drafts';

/** One source as the user has it, beside what is stored. */
export class SourceText {
  /** As programs and diagnostics name it. That is its path, unless an include spells or finds it otherwise. */
  name: string;
  text: string;
  /** Grows whenever the text changes by anything but the user's typing. */
  revision = 0;
  /** The stored text that the user's edits started from, or null if that is unknown. */
  private base: string | null;

  /**
   * @param path Where it is stored, from the project's folder.
   * @param stored Undefined while there is no such file.
   * @param standIn Our own text, shown read-only for as long as there is no such file.
   */
  constructor(
    public path: string,
    private stored: string | undefined,
    private standIn?: string,
  ) {
    this.name = path;
    if (stored !== undefined) this.standIn = undefined;
    this.text = stored ?? standIn ?? '';
    this.base = this.text;
  }

  get readOnly(): boolean {
    return this.standIn !== undefined;
  }

  get isStored(): boolean {
    return this.stored !== undefined;
  }

  get unsaved(): boolean {
    return !this.readOnly && this.text !== this.stored;
  }

  /** Saving would overwrite a change that the user has not seen. */
  get conflict(): boolean {
    return this.unsaved && this.isStored && this.stored !== this.base;
  }

  get draft(): UnsavedText {
    return { name: this.path, text: this.text, base: this.base };
  }

  /** Typing that crossed a reload on its way here is kept, as a conflict. */
  edit(text: string, revision: number): void {
    if (revision !== this.revision) return this.restore({ text, base: null });
    this.text = text;
    if (text === this.stored) this.base = text;
  }

  restore({ text, base }: Omit<UnsavedText, 'name'>): void {
    this.standIn = undefined;
    this.base = text === this.stored ? text : base;
    this.replaceText(text);
  }

  /** Takes note of what is stored now, and follows it unless there are edits. True if that is news. */
  observe(stored: string | undefined): boolean {
    if (stored === this.stored) return false;
    this.stored = stored;
    if (stored === this.text) this.keepMine();
    else if (this.text === this.base) this.revert();
    if (stored !== undefined) this.standIn = undefined;
    return true;
  }

  /** The bundled library changes with the simulator that the program is for. */
  replaceStandIn(standIn: string): void {
    if (this.readOnly && standIn !== this.standIn) this.replaceText((this.standIn = this.base = standIn));
  }

  revert(): void {
    if (this.stored === undefined) return;
    this.base = this.stored;
    this.replaceText(this.stored);
  }

  keepMine(): void {
    this.base = this.stored ?? null;
  }

  private replaceText(text: string): void {
    this.text = text;
    this.revision++;
  }
}
