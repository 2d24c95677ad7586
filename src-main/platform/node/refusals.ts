import { normalize } from 'node:path';
import { isRefusal, Refusal } from '../../base/refusal';

const REASONS: Record<string, string> = {
  EACCES: 'you have no permission for it or its folder',
  EBUSY: 'another program is using it',
  EDQUOT: 'your disk quota is used up',
  EEXIST: 'a file of that name is already there',
  EFBIG: 'it is larger than the disk allows',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'its name is too long',
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a part of its path is not a folder',
  EPERM: 'it or its folder is read-only or locked',
  EROFS: 'its folder is read-only',
};

/** A failed file operation as a refusal, such as "Can't write a.asm: the disk is full." */
export function refusalOf(verb: string, path: string, error: unknown): Refusal {
  if (isRefusal(error)) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Refusal(`Can't ${verb} ${normalize(path)}: ${REASONS[code] ?? message}.`);
}

export function orRefuse<Result>(verb: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw refusalOf(verb, path, error);
  }
}
