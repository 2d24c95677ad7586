// The folders at the top of the web edition's files. What becomes of a file depends on which it is in.

/** Kept in the browser. */
export const WORK_FOLDER = '/My work';
/** Real folders, where the browser allows them. */
export const DISK_FOLDER = '/This computer';
/** What is written here is handed to the user, and forgotten. */
export const DOWNLOADS_FOLDER = '/Downloads';
/** Picked files and the site's hand-outs, until the tab closes. */
export const INCOMING_FOLDER = '/.incoming';

/** Why changes are not being kept. `newer`: a later Beta Lab has stored its work here. `replaced`: another tab has taken over. */
export type StorageTrouble = 'refused' | 'full' | 'newer' | 'replaced';
