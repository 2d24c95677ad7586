// Moodle's "Download all submissions": `Full Name_4711_assignsubmission_file/FILE`, or flat, `…_file_FILE`.
import { namedByZip, type PlatformReader, type StoredFile, type Upload } from './upload';

/** Older versions end the folder with `_`. The default group has no number. */
export const MOODLE_PATH =
  /^(?<above>(?:[^/]*\/)*?)(?<folder>(?<name>[^/]*?)(?:_(?<id>\d+))?_assignsubmission_file)(?<joint>_?\/|_)(?<file>.+)$/;

export const readMoodle: PlatformReader = (stored) => {
  const uploads = new Map<string, Upload>();
  const rest: StoredFile[] = [];
  for (const file of stored) {
    const parts = MOODLE_PATH.exec(file.path)?.groups;
    if (!parts) {
      rest.push(file);
      continue;
    }
    const { above, folder, name, id = name, joint } = parts;
    const upload = uploads.get(above + folder) ?? {
      name: above + folder,
      platform: 'moodle',
      accounts: [{ id, name: name.normalize('NFC') }],
      moodleFolder: folder + joint,
      files: [],
    };
    uploads.set(above + folder, upload);
    upload.files.push({ name: parts.file, stored: file });
  }
  return { uploads: namedByZip(uploads.values()), rest };
};
