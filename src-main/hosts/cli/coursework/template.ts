import { join } from 'node:path';
import { writeTemplate } from '../../../coursework/template';
import { files } from '../files';

export function template(folder: string): void {
  for (const name of writeTemplate(files, folder)) console.log(join(folder, name));
  console.error(`To edit it, with the reference checked as you type: betalab "${folder}"`);
  console.error(`To hand it out: betalab handout "${folder}" -o handout.zip`);
}
