import type { Upload } from '../../classroom/download/upload';
import { readUpload, type UploadContents } from '../../classroom/examine';
import type { Files } from '../../platform/files';
import type { HandInRules } from '../../submission/rules';

export function run(
  { upload, rules }: { upload: Upload; rules: HandInRules },
  _: unknown,
  files: Files,
): Promise<UploadContents> {
  return readUpload(files, upload, rules);
}
