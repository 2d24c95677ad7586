// A new assignment to start from. It passes as it is.
import manifestSchema from '../../docs/assignment.schema.json?raw';
import hiddenTestsSchema from '../../docs/tests.schema.json?raw';
import { HIDDEN_TESTS_FILE, MANIFEST_FILE, PRIVATE_FOLDER } from '../assignment/assignment';
import { Refusal } from '../base/refusal';
import type { Files } from '../platform/files';
import { storedName } from '../workspace/names';
import { writeMissing } from '../workspace/outputs';

const TEXTS = import.meta.glob<string>('../../assets/template/**/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** With these, an editor that has the YAML extension completes and checks the fields. Hidden, so never handed out. */
const EDITOR_FILES = {
  '.vscode/assignment.schema.json': manifestSchema,
  '.vscode/tests.schema.json': hiddenTestsSchema,
  '.vscode/settings.json': `${JSON.stringify(
    {
      'yaml.schemas': {
        './.vscode/assignment.schema.json': MANIFEST_FILE,
        './.vscode/tests.schema.json': HIDDEN_TESTS_FILE,
      },
    },
    undefined,
    2,
  )}\n`,
};

/** Answers with the files to edit. Writes nothing into a folder that has any of them. */
export function writeTemplate(files: Files, folder: string): string[] {
  // No folder named `private` ships, so the template keeps those files under another name.
  const contents = Object.entries(TEXTS).map(([path, text]) => [
    path.split('/assets/template/')[1].replace(/^example-answer\//, PRIVATE_FOLDER),
    text,
  ]);
  const names = contents.map(([name]) => name);
  const taken = names.flatMap((name) => storedName(files, folder, name) ?? []);
  if (taken.length > 0)
    throw new Refusal(
      `${folder} already has ${taken.join(', ')}. Nothing was written. Choose another folder.`,
    );
  writeMissing(files, folder, { ...Object.fromEntries(contents), ...EDITOR_FILES });
  return names;
}
