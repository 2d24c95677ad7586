// What a class's folder or download holds, before anything in it is opened. All of it is plain data.
import type { Files } from '../../platform/files';
import { fileOnDisk, type SubmittedFile } from '../../submission/submission';
import { isZipName, sourceOfFile, unpack, type ZipEntry } from '../../submission/zip';

export type CoursePlatform = 'moodle' | 'blackboard' | 'gradescope';

export interface StoredFile {
  /** Within the class, with forward slashes. A download's ZIP counts as a folder. */
  path: string;
  /** The file itself, or else the ZIP of which it is `entry`. */
  diskPath: string;
  entry?: ZipEntry;
}

/** Someone, or a group, as a course platform knows them. */
export interface Account {
  /** Moodle's number for the participant, Blackboard's user name, or Gradescope's student ID. */
  id: string;
  name: string;
  email?: string;
}

/** What was handed in at one time. */
export interface Upload {
  /** The path of its one ZIP, or else what its files' paths have in common. No two uploads share one. */
  name: string;
  platform?: CoursePlatform;
  accounts: Account[];
  /** In ISO form. Blackboard's has no time zone. */
  time?: string;
  /** Moodle's folder for it, without the folders above. */
  moodleFolder?: string;
  /** By the names that the team gave them. */
  files: { name: string; stored: StoredFile }[];
}

/** Takes the files that are in its platform's form, and leaves the rest. */
export type PlatformReader = (
  stored: StoredFile[],
  files: Files,
) => { uploads: Upload[]; rest: StoredFile[] };

/** The same for all attempts of one account, and in a later download too. */
export function ownerOf({ platform, accounts, name }: Upload): string {
  return platform && accounts.length > 0
    ? `${platform}:${accounts
        .map(({ id }) => id)
        .sort()
        .join('+')}`
    : `file:${name}`;
}

/** Names each upload by its ZIP, if it has just one. */
export function namedByZip(uploads: Iterable<Upload>): Upload[] {
  return [...uploads].map((upload) => {
    const zips = upload.files.filter(({ name }) => isZipName(name));
    return zips.length === 1 ? { ...upload, name: zips[0].stored.path } : upload;
  });
}

export function openStored(
  files: Files,
  { path, diskPath, entry }: StoredFile,
  name: string = path,
): SubmittedFile {
  if (!entry) return fileOnDisk(files, diskPath, name);
  const read = (mostMegabytes: number): Uint8Array =>
    unpack(sourceOfFile(files, diskPath), { ...entry, path: name }, mostMegabytes);
  return { path: name, size: entry.size, read };
}
