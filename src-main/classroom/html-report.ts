// One page that needs nothing else: no script, and the pictures inside it.
import { grouped } from '../base/grouped';
import { counted } from '../base/counted';
import { describeMetrics, errorCodesOf, warningCountOf } from '../checking/wording';
import type { ClassResults, Grade } from './grade';
import style from './html-report.css?raw';
import { percent, tallyOf } from './wording';

/** Markup of ours. Anything else that goes into the `markup` template is text, and is escaped. */
class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (typeof content === 'number') return grouped(content);
  return (content || '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''));
}

const STATUS_LABELS = { passed: '✓ Passed', failed: '✗ Failed', unreadable: '? Unreadable' };

export function htmlReport(results: ClassResults): string {
  const { submissions, skipped } = results;
  const anchors = new Map(submissions.map(({ file }, index) => [file, `team-${index + 1}`]));
  const link = (file: string): Content =>
    anchors.has(file) ? markup`<a href="#${anchors.get(file)}">${file}</a>` : file;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Perfect maze: grades</title>
<style>${new Markup(style)}</style>
<main>
<h1>Perfect maze: ${counted(submissions.length, 'submission')}</h1>
<p class="muted">${tallyOf(results)} Similarity ignores names,
comments and the choice of registers. It is for a person to judge.</p>
${skipped.length > 0 && markup`<p class="warning">Not graded, as they are no ZIPs: ${skipped.join(', ')}</p>`}
<table>
<tr><th>Submission<th>Result<th>Errors<th class="number">Warnings<th class="number">Breaches<th class="number">Similarity<th class="number">Instructions<th class="number">Registers
${submissions.map((grade) => tableRow(grade, link))}
</table>
${submissions.map((grade) => markup`<section id="${anchors.get(grade.file)}">${details(grade, link)}</section>\n`)}
</main>
</html>
`.source;
}

const badge = ({ status }: Grade): Markup =>
  markup`<span class="badge ${status}">${STATUS_LABELS[status]}</span>`;

function tableRow(grade: Grade, link: (file: string) => Content): Markup {
  const { file, status, passed, findings, breaches, similar, metrics } = grade;
  const errors = status === 'unreadable' ? findings[0].message : errorCodesOf(grade).join(', ');
  const figures = [
    warningCountOf(grade) || '',
    breaches.length || '',
    similar[0] && percent(similar[0].similarity),
    passed && metrics?.instructions,
    metrics?.registersUsed,
  ];
  return markup`<tr><td>${link(file)}<td>${badge(grade)}<td>${errors}${figures.map(
    (figure) => markup`<td class="number">${figure}`,
  )}\n`;
}

function details(grade: Grade, link: (file: string) => Content): Markup {
  const { file, students, findings, breaches, similar, metrics, picture } = grade;
  return markup`<h2>${badge(grade)} ${file}</h2>
<p class="muted">${students.map(({ id, name }) => `${name} (${id})`).join(' and ')}</p>
${picture && markup`<img src="${picture}" width="768" height="198" alt="The maze that this solution draws">`}
${metrics && markup`<p class="muted">Result: ${grade.summary}. ${describeMetrics(metrics)}.</p>`}
<ul>
${findings.map(findingItem)}
${breaches.map((breach) => markup`<li><b class="warning">breach</b> ${breach}`)}
${similar.map((other) => markup`<li><b class="warning">similar</b> ${percent(other.similarity)} like ${link(other.file)}`)}
</ul>`;
}

function findingItem(finding: Grade['findings'][number]): Markup {
  const { severity, code, cause, message, remedy, notes = [], sourceLine, file, line, seed } = finding;
  if (cause === 'unreadable') return markup`<li><b class="error">unreadable</b> ${message}`;
  const run = seed !== null && ` · seed ${[seed, ...(finding.input ?? [])].join(', ')}, step ${finding.step}`;
  return markup`<li><b class="${severity}">${severity}: ${code}</b> ${message}
<div class="muted">${file}:${String(line)} <code>${sourceLine}</code>${run}</div>
${remedy && markup`<div class="muted">${remedy}</div>`}
${notes.map((note) => markup`<div class="muted">${note.message}${note.place && ` (line ${note.place.line})`}</div>`)}`;
}
