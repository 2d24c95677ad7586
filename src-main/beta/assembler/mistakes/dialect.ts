import { TermKind, type Mistake, type ParsedFile, type Span, type Statement } from '../syntax';

export const LATER_DIALECT = "MIT's later dialect of Beta assembly";
const LATER_BEQ_OPCODE = 0x1c;

export function quotedInclude(path: string, place: Span): Mistake {
  const bare = /^"([^"]+)"$/.exec(path)?.[1];
  return {
    code: 'other-dialect',
    message: `A quoted include belongs to ${LATER_DIALECT}, which the course's BSim does not read.`,
    remedy: "In the course's dialect, the name has no quotes and comments start with |, not //.",
    place,
    fix: bare
      ? { title: 'Remove the quotes', place, text: bare.replace(/^\/shared\/bsim\//, '') }
      : undefined,
  };
}

/** Tells a `beta.uasm` of the later tools, which must not be run as if it were the course's. */
export function laterLibrary(file: ParsedFile, place: Span): Mistake | undefined {
  const { statements } = file.body;
  const sign = statements.some((statement) => definesLaterBranch(file, statement))
    ? 'it encodes BEQ and BNE as 0x1C and 0x1D, where this Beta has 0x1D and 0x1E'
    : statements.some(({ kind }) => kind === 'unreadable') && /^\s*\/\//m.test(file.text.slice(0, 10_000))
      ? 'it has // comments'
      : undefined;
  if (!sign) return undefined;
  return {
    code: 'other-dialect',
    message: `This ${file.name} is written in ${LATER_DIALECT}: ${sign}.`,
    remedy: "Replace it with the course's file, or remove it to use the one that comes with Beta Lab.",
    place,
  };
}

function definesLaterBranch(file: ParsedFile, statement: Statement): boolean {
  if (statement.kind !== 'macro' || file.names[statement.name] !== 'BEQ') return false;
  return statement.body.statements.some((inner) => {
    const opcode = inner.kind === 'call' ? inner.args[0]?.terms[0] : undefined;
    return opcode?.kind === TermKind.Number && opcode.value === LATER_BEQ_OPCODE;
  });
}
