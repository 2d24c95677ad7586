import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import yauzl from 'yauzl';
import { zip } from '../grading/archives';
import { betalab, scratchFolder } from '../support/cli';

const procedure = (body, remark = '') =>
  `|; twice(x) ${remark}\ntwice:\n  PUSH(LP) PUSH(BP) MOVE(SP, BP)\n  LD(BP, -12, R0)\n  ${body}\n  POP(BP) POP(LP) RTN()\n`;

/** 10 points of 10, 6 and 0. `remark` makes it another text. */
export const right = (remark?) => procedure('ADD(R0, R0, R0)', remark);
export const smallOnly = (remark?) => procedure('ADD(R0, R0, R0) ANDC(R0, 0xFF, R0)', remark);
export const wrong = (remark?) => procedure('ADDC(R0, 1, R0)', remark);
export const SECRET = '31337';

export const TEAM_RULES = `team: [1, 2]\narchive: '{id}_{NAME}'\nstudentId: 's######'\n`;

/** An assignment with a hidden test, a criterion and penalties, under `course/`. */
export const course = (rules = TEAM_RULES) => ({
  'course/assignment.yaml': `version: 1
title: Twice
main: main.asm
handIn: [twice.asm]
${rules}due: 2026-11-20T12:00:00+01:00
penalties: { name: 1, extraFile: 0.5, late: 2 }
criteria: [{ name: Documentation, points: 5 }]
tests:
  - { name: Small numbers, points: 6, steps: "let y = call twice(21)\\ncheck y is 42" }
`,
  'course/main.asm': '.include beta.uasm\nHALT()\n.include twice.asm\n',
  'course/twice.asm': 'twice: RTN()\n',
  'course/private/twice.asm': right('as the lecturer wrote it'),
  'course/private/tests.yaml': `tests:\n  - { name: Large numbers, points: 4, steps: "let y = call twice(${SECRET})\\ncheck y is 2 * ${SECRET}" }\n`,
});

export const packed = (solution, others = {}) => zip({ 'twice.asm': solution, ...others });
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));

/** Runs `betalab grade` on `path`, in a new folder that holds `files` and the course. */
export function grade(files, path, { rules = undefined, args = [] } = {}) {
  return gradeIn(scratchFolder({ ...course(rules), ...files }), path, args);
}

export function gradeIn(cwd, path, args = []) {
  const run = betalab(['grade', path, '--assignment', 'course', '--out', 'out', '--json', ...args], { cwd });
  const text = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
  return {
    ...{ cwd, status: run.status, stderr: run.stderr, text },
    ...(run.stdout ? run.json : {}),
    table: (name, delimiter = ',') =>
      Papa.parse(text(name), { delimiter, header: true, skipEmptyLines: true }).data,
    async workbook() {
      const [headings, ...rows] = await readSheet(join(cwd, 'out/grades.xlsx'));
      return rows.map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]])));
    },
  };
}

/** By name: each file's bytes and its Unix mode. */
export async function unzip(path) {
  const archive = await yauzl.openPromise(path);
  const files = {};
  for await (const entry of archive.eachEntry()) {
    const pieces = await (await archive.openReadStreamPromise(entry)).toArray();
    files[entry.fileName] = { bytes: Buffer.concat(pieces), mode: entry.externalFileAttributes >>> 16 };
  }
  return files;
}
