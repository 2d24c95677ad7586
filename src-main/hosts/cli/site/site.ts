import { join } from 'node:path';
import { findAssignment } from '../../../coursework/find-assignment';
import { prepareHandout } from '../../../coursework/handout';
import { readTree } from '../../../workspace/folder-tree';
import { writeOutputs } from '../../../workspace/outputs';
import { RENDERER_FOLDER } from '../../page-policy';
import { printFailedReference } from '../coursework/print-verdict';
import { files } from '../files';
import { printJson } from '../output';
import { siteFiles } from '../../../coursework/site-files';

const BUILD_LIMITS = { files: 2000, megabytes: 100 };

interface SiteOptions {
  out: string;
  force?: boolean;
  allowAnswer?: boolean;
  json?: boolean;
}

export function site(names: string[], { out, force, allowAnswer, json }: SiteOptions): void {
  const handouts = [];
  const warnings: string[] = [];
  for (const name of names) {
    const found = findAssignment(files, name);
    const prepared = prepareHandout(found, { allowAnswer });
    if ('failedReference' in prepared) return printFailedReference(prepared.failedReference, json);
    handouts.push({ title: found.assignment.title, contents: prepared.contents });
    warnings.push(...prepared.warnings.map((warning) => `${name}: ${warning}`));
  }
  const [page, workers] = [RENDERER_FOLDER, join(RENDERER_FOLDER, '../web')].map((folder) =>
    readTree(files, folder, BUILD_LIMITS),
  );
  writeOutputs(files, out, siteFiles(page, workers, handouts), { force, isOutdated: () => true });

  const assignments = handouts.map(({ title, contents }) => ({ title, contents: Object.keys(contents) }));
  if (json) return printJson({ path: out, assignments, warnings });
  for (const warning of warnings) console.error(`warning: ${warning}`);
  for (const { title, contents } of assignments)
    console.error(`For ${title}, students get ${contents.join(', ')}.`);
  console.error('Put the folder on any web server. Working offline and installing need HTTPS.');
  console.log(out);
}
