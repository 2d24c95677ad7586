// What the web edition's page and its worker say to each other, besides the lab's own protocol.
import type { StorageTrouble } from '../base/web-edition';
import type { Reply } from './channel';

/** The name of the `<meta>` whose content is the `Site`. A page that has it is the web edition. */
export const SITE_META = 'beta-lab-site';
export const SERVICE_WORKER = 'service-worker.js';

/** The page may reach nothing but its own server, and the only code that it makes is the emulator's WebAssembly. */
export const SITE_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror and the dock write their own style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Files are named from the page. */
export interface Site {
  labWorker: string;
  taskWorker: string;
  /** `folder` is the name of the student's folder for it. */
  handouts: { title: string; file: string; folder: string }[];
}

export interface WebHost {
  /** `address` is the page's. */
  start(site: Site, address: string): Promise<void>;
  /** Puts files, named by their paths, into a folder: by default a new one that lasts until the tab closes. Answers with it. */
  receive(files: [path: string, file: Blob][], into?: string): Promise<Reply>;
  /** Takes a `FileSystemDirectoryHandle`, and answers with the path at which its folder appears. */
  openDiskFolder(handle: object): Promise<Reply>;
  remove(path: string): Promise<Reply>;
  /** Looks for changes in the real folders. */
  rescan(): Promise<void>;
}

export interface WebPage {
  download(name: string, content: Blob): void;
  storageChanged(trouble?: StorageTrouble): void;
  diskFailed(message: string): void;
  /** A newer tab has taken over, and all of this one's work is stored. */
  replaced(): void;
}
