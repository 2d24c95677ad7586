import {
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  syntaxTree,
  type StringStream,
} from '@codemirror/language';
import { c } from '@codemirror/legacy-modes/mode/clike';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import { EditorState, Facet, type Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { LITERAL_PATTERN, type Dialect } from '../../../../src-main/beta/dialect';
import { api } from '../../../api/api';
import type { SourceKind } from '../file-kind';

const standard = await api.language.standardNames();
const instructions = new Set(standard.macros);
const registers = new Set(standard.registers);

const LITERAL = new RegExp(`^(?:${LITERAL_PATTERN})`);

/** Passes a comment, or this line's part of one. False if none is here. */
function skipComment(
  stream: StringStream,
  state: { isInComment: boolean },
  { lineComment, blockComment }: Dialect,
): boolean {
  if (blockComment && (state.isInComment || stream.match(blockComment.open))) {
    const close = stream.string.lastIndexOf(blockComment.close);
    state.isInComment = close < stream.pos;
    stream.pos = state.isInComment ? stream.string.length : close + blockComment.close.length;
    return true;
  }
  if (!stream.match(lineComment)) return false;
  stream.skipToEnd();
  return true;
}

/** Names the token at the stream's position, as one of `tags`. */
function token(stream: StringStream): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(LITERAL)) return 'string';
  if (stream.match(/^\d[\w$.]*/)) return 'number';
  if (!stream.match(/^[\w$.@]+/)) return /[(){}]/.test(stream.next() ?? '') ? 'bracket' : null;
  const name = stream.current();
  if (stream.match(/^\s*:/)) return 'labelName';
  if (/^\.[a-z]+$/.test(name) && !stream.match(/^[(,)]/, false)) return 'meta';
  if (stream.match(/^\s*\(/, false)) return instructions.has(name) ? 'keyword' : 'macroName';
  return registers.has(name) ? 'atom' : null;
}

function languageOf(dialect: Dialect): Extension {
  return StreamLanguage.define({
    name: 'beta',
    startState: () => ({ isInComment: false }),
    token: (stream, state) => (skipComment(stream, state, dialect) ? 'comment' : token(stream)),
    languageData: {
      commentTokens: { line: dialect.commentPrefix, block: dialect.blockComment },
      closeBrackets: { brackets: ['(', '{', '"'] },
      wordChars: '$@',
    },
  });
}

/** A comment may close its parenthesis on a later line. One closed for it would be carried into the code. */
const noPairsInComments = EditorState.languageData.of((state, position) =>
  syntaxTree(state).resolveInner(position, -1).name === 'comment'
    ? [{ closeBrackets: { brackets: [] } }]
    : [],
);

const OTHER_LANGUAGES = { c: StreamLanguage.define(c), yaml: StreamLanguage.define(yaml), prose: [] };

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.typeName], color: 'var(--syntax-keyword)' },
    { tag: [tags.macroName, tags.meta], color: 'var(--syntax-macro)' },
    { tag: tags.atom, color: 'var(--syntax-register)' },
    { tag: tags.number, color: 'var(--syntax-number)' },
    { tag: tags.string, color: 'var(--syntax-string)' },
    { tag: tags.labelName, color: 'var(--syntax-label)', fontWeight: '700' },
    { tag: tags.comment, color: 'var(--syntax-comment)' },
  ]),
);

/** The dialect that the editor's text is read in. */
export const dialectFacet = Facet.define<Dialect, Dialect>({ combine: ([dialect]) => dialect });

export function highlightingFor(kind: SourceKind, dialect: Dialect): Extension {
  return [
    dialectFacet.of(dialect),
    kind === 'assembly' ? [noPairsInComments, languageOf(dialect)] : OTHER_LANGUAGES[kind],
    colours,
  ];
}
