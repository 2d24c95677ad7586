// `index.html`: the class at a glance, a table of the teams, and then each team. It is for assistants only.
import { counted } from '../../base/counted';
import { describeMetrics, errorCodesOf, warningCountOf } from '../../checking/wording';
import type { ClassResults, Grade } from '../grade';
import { overviewOf } from '../overview';
import { describeMark, describeStudents, openMattersOf, percent, tallyOf } from '../wording';
import { badge, findingItem, markup, page, pictureOf, type Markup, type PagePart } from './markup';

type Link = (file: string) => PagePart;

/** `feedbackPages` are the teams' pages, in the order of the submissions. */
export function classPage(results: ClassResults, feedbackPages: string[]): string {
  const { assignment, submissions, skipped } = results;
  const anchors = new Map(submissions.map(({ file }, index) => [file, `team-${index + 1}`]));
  const link: Link = (file) =>
    anchors.has(file) ? markup`<a href="#${anchors.get(file)}">${file}</a>` : file;
  return page(
    `${assignment.title}: grades`,
    markup`<h1>${assignment.title}: ${counted(submissions.length, 'submission')}</h1>
<p class="muted">${tallyOf(results)} Similarity ignores names,
comments, the choice of registers and the code that was handed out. It is for a person to judge.</p>
${openMattersOf(results).map((matter) => markup`<p class="warning">${matter}</p>`)}
${skipped.length > 0 && markup`<p class="muted">Not graded: ${skipped.join(', ')}</p>`}
${overview(results, link)}
<table>
<tr><th>Submission<th>Result<th>Errors<th class="number">Mark<th class="number">Warnings<th class="number">Breaches<th class="number">Similarity<th class="number">Instructions<th class="number">Registers
${submissions.map((grade) => tableRow(grade, link))}
</table>
${submissions.map((grade, index) => markup`<section id="${anchors.get(grade.file)}">${details(grade, link, feedbackPages[index])}</section>\n`)}`,
  );
}

function overview(results: ClassResults, link: Link): Markup {
  const { spread, mean, median, tests, causes } = overviewOf(results);
  const bar = (label: string, value: number, most: number, figure: string): Markup =>
    markup`<tr><td>${label}<td><meter value="${String(value)}" max="${String(most || 1)}"></meter><td class="number">${figure}`;
  return markup`<div class="overview">
<div><h2>Marks</h2><p class="muted">${mean !== undefined && median !== undefined && `Mean ${percent(mean)}, median ${percent(median)}`}</p>
<table>${spread.map((count, index) => bar(`${10 * index} to ${10 * index + 10}%`, count, Math.max(...spread), String(count)))}</table></div>
<div><h2>Tests passed</h2>
<table>${tests.map(({ name, passed, checked }) => bar(name, passed, checked, percent(passed / checked)))}</table></div>
<div><h2>Commonest causes</h2>
<ul>${causes.map(({ cause, teams, example }) => markup`<li><b>${cause}</b>: ${counted(teams, 'team')}, such as ${link(example.file)}`)}</ul></div>
</div>`;
}

function tableRow(grade: Grade, link: Link): Markup {
  const { file, status, passed, findings, breaches, similar, metrics } = grade;
  const errors = status === 'unreadable' ? findings[0].message : errorCodesOf(grade).join(', ');
  const figures = [
    describeMark(grade.mark),
    warningCountOf(grade) || '',
    breaches.length || '',
    similar[0] && percent(similar[0].similarity),
    passed && metrics?.instructions,
    metrics?.registersUsed,
  ];
  return markup`<tr><td class="file">${link(file)}${grade.unclear.length > 0 && markup` <b class="warning">unclear</b>`}<td>${badge(grade)}<td>${errors}${figures.map(
    (figure) => markup`<td class="number">${figure}`,
  )}\n`;
}

function details(grade: Grade, link: Link, feedbackPage: string): Markup {
  const { file, findings, breaches, unclear, uploads, similar, metrics, mark } = grade;
  const item = (label: string, text: PagePart): Markup => markup`<li><b class="warning">${label}</b> ${text}`;
  return markup`<h2>${badge(grade)} ${file}</h2>
<p class="muted">${describeStudents(grade)} · ${describeMark(mark)}${mark.isProvisional && ', provisional'} · ${feedbackPage}</p>
${pictureOf(grade)}
${grade.status !== 'unreadable' && markup`<p class="muted">Result: ${grade.summary}. ${metrics && `${describeMetrics(metrics)}.`}</p>`}
<ul>
${unclear.map((doubt) => item('unclear', doubt))}
${mark.isResubmitted && item('resubmitted', 'It was marked with other code. Those marks are not counted.')}
${uploads.map((upload) => upload.file !== file && item('not counted', upload.file))}
${findings.map(findingItem)}
${breaches.map((breach) => !unclear.includes(breach) && item('breach', breach))}
${similar.map((other) => item('similar', markup`${percent(other.similarity)} like ${link(other.file)}`))}
</ul>`;
}
