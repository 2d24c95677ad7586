// Gradescope's export: a folder of loose files for each submission, and `submission_metadata.yml` beside them.
import { parse } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../../workspace/text-files';
import { openStored, type PlatformReader, type StoredFile, type Upload } from './upload';

export const GRADESCOPE_METADATA = /(^|\/)submission_metadata\.yml$/;
const MOST_METADATA_MEGABYTES = 256;

const text = z.string().catch('');
/** The keys are Ruby's symbols, which start with a colon. */
const entrySchema = z.object({
  submitters: z.array(z.object({ name: text, sid: text, email: text })).catch([]),
  created_at: text,
});

export const readGradescope: PlatformReader = (stored, files) => {
  const isWithinSubmission = ({ path }: StoredFile): boolean => /(^|\/)submission_\d+\//.test(path);
  const metadata = stored.filter((file) => GRADESCOPE_METADATA.test(file.path) && !isWithinSubmission(file));
  const uploads = new Map<string, Upload>();
  for (const file of metadata) {
    const above = file.path.slice(0, file.path.lastIndexOf('/') + 1);
    const yaml = decodeText(openStored(files, file).read(MOST_METADATA_MEGABYTES), file.path).text;
    for (const [, folder, body] of yaml.matchAll(
      /^["']?([^\s#:"'-][^\n:"']*)["']?:[ \t]*\n((?:[ \t].*\n?|\n)*)/gm,
    )) {
      uploads.set(above + folder, {
        name: above + folder,
        platform: 'gradescope',
        ...readEntry(body),
        files: [],
      });
    }
  }

  const rest = stored.filter((file) => {
    for (let end = file.path.indexOf('/'); end >= 0; end = file.path.indexOf('/', end + 1)) {
      const upload = uploads.get(file.path.slice(0, end));
      if (upload) return !upload.files.push({ name: file.path.slice(end + 1), stored: file });
    }
    return !metadata.includes(file);
  });
  return { uploads: [...uploads.values()], rest };
};

/** An entry also has all the autograder's earlier results, which would take seconds to parse, so they are cut first. */
function readEntry(body: string): Pick<Upload, 'accounts' | 'time'> {
  const indent = /^[ \t]*/.exec(body)?.[0] ?? '';
  const fields = body.split(new RegExp(`^(?=${indent}[^\\s-])`, 'm'));
  const wanted = fields.filter((field) => /^\s*["']?:?(submitters|created_at)\b/.test(field)).join('');
  let entry;
  try {
    entry = entrySchema.parse(
      parse(wanted.replace(/^([\s-]*["']?):(?=\w)/gm, '$1'), { schema: 'failsafe', logLevel: 'error' }),
    );
  } catch {
    // Without accounts, the submission is shown as unclear.
    return { accounts: [] };
  }
  const time = Date.parse(entry.created_at.replace(' ', 'T').replace(' ', ''));
  return {
    accounts: entry.submitters.map(({ name, sid, email }) => ({
      id: sid || email || name,
      name,
      email: email || undefined,
    })),
    time: Number.isNaN(time) ? undefined : new Date(time).toISOString(),
  };
}
