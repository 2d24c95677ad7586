import type { Files } from '../../platform/files';
import { NodeFiles } from '../../platform/node/files';

/** The files of every command but `serve`. */
export const files: Files = new NodeFiles();
