import { assignmentOrRefuse, readAssignment } from '../../src-main/assignment/read';

export const HEAD = 'version: 1\ntitle: Trial\nmain: main.asm\nhandIn: [work.asm]\n';
export const MAIN = '.include beta.uasm\nHALT()\n.include work.asm\n';

export function folderOf(texts: Record<string, string | Uint8Array>) {
  const all = Object.entries({ 'main.asm': MAIN, 'work.asm': '', ...texts });
  return new Map(all.map(([name, text]) => [name, typeof text === 'string' ? Buffer.from(text) : text]));
}

export const assignmentOf = (texts) => assignmentOrRefuse(folderOf(texts));

export const mistakesOf = (texts) =>
  readAssignment(folderOf(texts)).mistakes.map(
    ({ file, line, message, remedy }) => `${file}:${line}: ${message} ${remedy}`,
  );
