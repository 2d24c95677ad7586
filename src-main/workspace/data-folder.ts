import envPaths from 'env-paths';
import { resolve } from 'node:path';

/** Where settings and drafts are kept. */
export function dataFolder(): string {
  return resolve(process.env.BETALAB_DATA || envPaths('beta-lab', { suffix: '' }).data);
}
