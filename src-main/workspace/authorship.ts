// Tells the files that Beta Lab wrote, and that are unchanged since, from all others: by their checksums. A ZIP carries
// its own, so that handing in adds nothing to a student's folder. The others' are listed in a file beside them.
import { join } from 'pathe';
import { hashOf } from '../base/hash';
import { unlessRefused } from '../base/refusal';
import type { Files } from '../platform/files';

/** In the form that `sha256sum` reads. */
export const RECORD_NAME = '.betalab-written';
const MOST_MEGABYTES = 256;
const SEAL = 'Beta Lab ';
const SEAL_BYTES = SEAL.length + hashOf('').length;

/** A ZIP that has no comment, with its checksum as one. */
export function sealed(zip: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(zip.length + SEAL_BYTES);
  bytes.set(zip);
  // Such a ZIP ends with the length of its comment, the low byte first.
  bytes[zip.length - 2] = SEAL_BYTES;
  bytes.set(new TextEncoder().encode(SEAL + hashOf(bytes.subarray(0, zip.length))), zip.length);
  return bytes;
}

function isSealed(content: Uint8Array | string): boolean {
  if (typeof content === 'string') return false;
  const seal = new TextDecoder().decode(content.subarray(-SEAL_BYTES));
  return seal.startsWith(SEAL) && seal === SEAL + hashOf(content.subarray(0, -SEAL_BYTES));
}

/** What we wrote into one folder. Files are named from there. */
export class Authorship {
  private readonly lines: Set<string>;

  constructor(
    private readonly files: Files,
    private readonly folder: string,
  ) {
    this.lines = new Set(new TextDecoder().decode(this.read(RECORD_NAME)).match(/^[0-9a-f]{64} {2}.+\n/gm));
  }

  /** Also true of a file that is just what is `about` to be written. */
  isOurs(name: string, about?: Uint8Array | string): boolean {
    const content = this.read(name);
    if (!content) return false;
    const line = lineOf(name, content);
    return this.lines.has(line) || isSealed(content) || (about !== undefined && line === lineOf(name, about));
  }

  /** The listed files that are still ours. A name that leads out of the folder is none of them. */
  listed(): string[] {
    const names = new Set([...this.lines].map(nameIn));
    return [...names].filter((name) => !name.split(/[\\/]/).includes('..') && this.isOurs(name));
  }

  /** Call before writing them, so that a failure halfway leaves no file that would pass for someone else's. */
  record(contents: Record<string, Uint8Array | string>): void {
    const added = Object.entries(contents).flatMap(([name, content]) =>
      isSealed(content) ? [] : lineOf(name, content),
    );
    const kept = this.listed().map((name) => lineOf(name, this.read(name) ?? ''));
    if (added.length > 0)
      this.files.write(join(this.folder, RECORD_NAME), [...new Set([...kept, ...added])].join(''));
  }

  private read(name: string): Uint8Array | undefined {
    return unlessRefused(() => this.files.read(join(this.folder, name), MOST_MEGABYTES));
  }
}

function lineOf(name: string, content: Uint8Array | string): string {
  return `${hashOf(content)}  ${name}\n`;
}

function nameIn(line: string): string {
  return line.slice(line.indexOf(' ') + 2, -1);
}
