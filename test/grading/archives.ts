import { strToU8, zipSync } from 'fflate';
import { PDFDocument } from 'pdf-lib';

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

/** With its index packed into an object stream, as LaTeX and Word write it. */
export async function pdf(pages) {
  const document = await PDFDocument.create();
  for (let page = 0; page < pages; page++) document.addPage();
  return document.save();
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
