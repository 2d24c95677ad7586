/** Texts that Beta Lab keeps for itself between launches, under keys such as `settings` and `drafts/3fa0`. */
export interface TextStore {
  read(key: string): string | undefined;
  /** Leaves either the old text or all of the new. Refuses if the text can't be kept. */
  write(key: string, text: string): void;
  remove(key: string): void;
  /** The keys that start with `group` and a slash, the last written first. */
  keys(group: string): string[];
  /** Takes a text out of the store, but keeps it for the user. Answers with where it now is. */
  setAside(key: string): string;
}
