// What the class's page and the teams' pages share. A page needs nothing else: it has no script, and holds its pictures.
import { grouped } from '../../base/grouped';
import { detailsOf } from '../../checking/wording';
import type { Grade, GradedFinding } from '../grade';
import { STATUS_TITLES } from '../wording';
import style from './page.css?raw';

/** Markup of ours. Anything else that goes into the `markup` template is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type PagePart = Markup | string | number | false | null | undefined | PagePart[];

function render(part: PagePart): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(render).join('');
  if (typeof part === 'number') return Number.isInteger(part) ? grouped(part) : String(part);
  return (part || '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(texts: TemplateStringsArray, ...parts: PagePart[]): Markup {
  return new Markup(texts.map((text, index) => text + render(parts[index])).join(''));
}

const STYLE = new Markup(style.replace(/\s+/g, ' '));

export function page(title: string, body: PagePart): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
${body}
</main>
</html>
`.source;
}

const STATUS_SIGNS = { passed: '✓', failed: '✗', unreadable: '?', 'checker-failed': '?' };

export const badge = ({ status }: Pick<Grade, 'status'>): Markup =>
  markup`<span class="badge ${status}">${STATUS_SIGNS[status]} ${STATUS_TITLES[status]}</span>`;

export const pictureOf = ({ picture }: Grade): PagePart =>
  picture && markup`<img src="${picture}" width="768" alt="What this solution draws">`;

export function findingItem(finding: GradedFinding): Markup {
  const { severity, code, cause, message, notes = [], sourceLine, file, line } = finding;
  if (cause === 'unreadable') return markup`<li><b class="error">unreadable</b> ${message}`;
  const details = [
    ...detailsOf(finding),
    ...notes.map((note) => `${note.message}${note.place ? ` (line ${note.place.line})` : ''}`),
  ];
  return markup`<li><b class="${severity}">${severity}: ${code}</b> ${message}
<div class="muted">${file}:${String(line)} <code>${sourceLine}</code></div>
${details.map((detail) => markup`<div class="muted">${detail}</div>`)}`;
}
