import { PDF } from '@libpdf/core';
import { strToU8, zipSync } from 'fflate';

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    ),
  );

export const submission = (solution, others = {}) => zip({ 'perfect_maze.asm': solution, ...others });

/** The name of a ZIP that keeps the rules, with student numbers of its own for each `index`. */
export const teamName = (index, first = 'ADA', second = 'BO') =>
  `s${100000 + 2 * index}_${first}_s${100001 + 2 * index}_${second}.zip`;

/** `protection` encrypts it, as a report that may be read but not edited is. */
export async function pdf(pages, protection?) {
  const document = PDF.create();
  for (let page = 0; page < pages; page++) document.addPage();
  if (protection) document.setProtection(protection);
  return document.save({ useXRefStream: true });
}

/** The same solution under other labels and registers, without its comments. */
export function disguised(text) {
  const labels = [...text.matchAll(/^(\w+):/gm)]
    .map(([, name]) => name)
    .filter((name) => name !== 'perfect_maze');
  return text
    .replace(/\|.*/g, '')
    .replace(/\bR([1-9]|1\d)\b/g, (_, register) => `R${((Number(register) + 6) % 19) + 1}`)
    .replace(new RegExp(`\\b(${labels.join('|')})\\b`, 'g'), (name) => `l${labels.indexOf(name)}`);
}
