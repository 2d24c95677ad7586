import { findAssignment } from '../../../coursework/find-assignment';
import { prepareHandout, writeHandout } from '../../../coursework/handout';
import { files } from '../files';
import { printJson } from '../output';
import { printFailedReference } from './print-verdict';

interface HandoutOptions {
  out: string;
  force?: boolean;
  allowAnswer?: boolean;
  json?: boolean;
}

export function handout(named: string, { out, force, allowAnswer, json }: HandoutOptions): void {
  const found = findAssignment(files, named);
  const prepared = prepareHandout(found, { allowAnswer });
  if ('failedReference' in prepared) return printFailedReference(prepared.failedReference, json);
  const { contents, warnings } = prepared;
  writeHandout(files, found, contents, out, force);
  if (json) return printJson({ path: out, contents: Object.keys(contents), warnings });
  for (const warning of warnings) console.error(`warning: ${warning}`);
  console.error(`Students get ${Object.keys(contents).join(', ')}.`);
  console.log(out);
}
