// Blackboard's download: `Title_user_attempt_2026-11-20-10-11-12_FILE`, and a `.txt` receipt for each attempt.
import { unlessRefused } from '../../base/refusal';
import type { Files } from '../../platform/files';
import { decodeText } from '../../workspace/text-files';
import {
  namedByZip,
  openStored,
  type Account,
  type PlatformReader,
  type StoredFile,
  type Upload,
} from './upload';

/** The word for an attempt is in the site's language. */
export const BLACKBOARD_PATH =
  /^(?<attempt>(?:[^/]*\/)*?(?<owner>[^/]+?_[^/]+?)_\p{L}+_(?<day>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d))(?:\.txt|[_/](?<file>.+))$/u;
const MOST_RECEIPT_MEGABYTES = 1;

export const readBlackboard: PlatformReader = (stored, files) => {
  const matches = stored.map((file) => ({ file, parts: BLACKBOARD_PATH.exec(file.path)?.groups }));
  const owners = new Set(matches.flatMap(({ parts }) => parts?.owner ?? []));
  const titleLength = commonTitleOf([...owners]).length;
  const accounts = new Map<string, Account>();
  for (const { file, parts } of matches) {
    const account = parts && !parts.file && accountInReceipt(files, file, parts.owner);
    if (account) accounts.set(parts.owner, account);
  }

  const uploads = new Map<string, Upload>();
  for (const { file, parts } of matches) {
    if (!parts) continue;
    const { attempt, owner, day, clock } = parts;
    const upload = uploads.get(attempt) ?? {
      name: attempt,
      platform: 'blackboard',
      accounts: [accounts.get(owner) ?? { id: owner.slice(titleLength), name: '' }],
      time: `${day}T${clock.replaceAll('-', ':')}`,
      files: [],
    };
    uploads.set(attempt, upload);
    if (parts.file) upload.files.push({ name: parts.file, stored: file });
  }
  return {
    uploads: namedByZip(uploads.values()),
    rest: matches.flatMap(({ file, parts }) => (parts ? [] : file)),
  };
};

/** Titles and user names may both have underscores. The title is what all owners start with. */
function commonTitleOf(owners: string[]): string {
  let title = owners[0]?.slice(0, owners[0].lastIndexOf('_') + 1) ?? '';
  while (title && !owners.every((owner) => owner.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return title;
}

/** Its first line is `Name: Full Name (user)`. */
function accountInReceipt(files: Files, receipt: StoredFile, owner: string): Account | undefined {
  const text = unlessRefused(() => decodeText(openStored(files, receipt).read(MOST_RECEIPT_MEGABYTES)).text);
  const [, name, id] =
    /^[^:\n]{1,30}:(.{0,200})\(([^()\n]{1,100})\)\s*$/.exec(text?.split('\n', 1)[0] ?? '') ?? [];
  return id && owner.endsWith(`_${id}`) ? { id, name: name.trim() } : undefined;
}
