import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, Node, Scalar, YAMLError } from 'yaml';
import type { z } from 'zod';
import type { Diagnostic } from '../beta/diagnostic';
import type { WrittenStep } from '../script/written-step';
import { assignmentMistake } from './assignment';
import { explainIssue } from './explain-issue';
import { ASSIGNMENT_LIMITS as LIMITS } from './limits';

/** Keys and indexes, from the top of a file down to one value. */
export type FieldPath = PropertyKey[];

const QUOTE_IT =
  'Put quotes around a text that holds ": " or " #", or that starts with a sign such as { or *.';
const SYNTAX_REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  BAD_INDENT: 'Line it up with the other lines of its level, and close every bracket.',
  MULTIPLE_DOCS: 'Remove the line of three dashes.',
};

/** A YAML file that knows the line of each value, and adds what is wrong with it to `mistakes`. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private document: Document | undefined;

  constructor(
    readonly name: string,
    private readonly text: string,
    private readonly mistakes: Diagnostic[],
  ) {}

  /** Undefined if the file has a mistake. */
  read<Schema extends z.ZodType>(schema: Schema): z.output<Schema> | undefined {
    const data = this.parse();
    if (!data) return undefined;
    const result = schema.safeParse(data.value, { reportInput: true });
    for (const issue of result.error?.issues ?? [])
      for (const { path, message, remedy } of explainIssue(issue, schema)) this.report(path, message, remedy);
    return result.data;
  }

  report(path: FieldPath, message: string, remedy: string): void {
    this.reportAt(this.find(path).offset, message, remedy);
  }

  /** The line of a field or, if it is missing, of what should hold it. */
  lineOf(path: FieldPath): number {
    return this.lines.linePos(this.find(path).offset).line;
  }

  /** The lines of the steps that were read from `path`. */
  stepsAt(path: FieldPath, steps: string | string[] = []): WrittenStep[] {
    if (Array.isArray(steps)) return steps.flatMap((text, index) => this.stepsAt([...path, index], text));
    const { node } = this.find(path);
    const first = this.lines.linePos(node?.range?.[0] ?? 0).line;
    // Only a block that starts with | keeps its lines as they are in the file.
    const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
    if (isScalar(node) && this.joinsLines(node))
      this.report(
        path,
        'YAML joins these steps into one line.',
        'Write "|" after the colon, and the steps under it.',
      );
    return steps
      .split('\n')
      .map((text, index) => ({ text, file: this.name, line: isBlock ? first + 1 + index : first }));
  }

  private joinsLines({ type, range }: Scalar): boolean {
    const lines = this.text.slice(range?.[0], range?.[1]).trim().split('\n').length;
    return (type === 'PLAIN' && lines > 1) || (type === 'BLOCK_FOLDED' && lines > 2);
  }

  private parse(): { value: unknown } | undefined {
    const mistakesBefore = this.mistakes.length;
    if (this.text.length > 1024 * LIMITS.yamlKilobytes) {
      const remedy = 'Make large inputs with "array a = n times EXPRESSION", or with a loop.';
      this.reportAt(0, `The file is larger than ${LIMITS.yamlKilobytes} KB.`, remedy);
      return undefined;
    }
    // The library's own search for repeated keys takes quadratic time.
    const options = {
      lineCounter: this.lines,
      prettyErrors: false,
      uniqueKeys: false,
      logLevel: 'error',
    } as const;
    // Text that is copied from a web page has no-break spaces.
    const document = (this.document = parseDocument(this.text.replaceAll('\u00a0', ' '), options));
    // What follows the first error is mostly its echo.
    for (const { pos, message, code } of [...document.errors, ...document.warnings].slice(0, 1))
      this.reportAt(pos[0], `This is not valid YAML: ${message}.`, SYNTAX_REMEDIES[code] ?? QUOTE_IT);
    if (this.mistakes.length > mistakesBefore) return undefined;

    const aliasOffset = this.checkKeysAndAliases(document);
    if (this.mistakes.length > mistakesBefore) return undefined;
    try {
      return { value: document.toJS({ maxAliasCount: LIMITS.aliases }) };
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      const message = `The aliases stand for more than ${LIMITS.aliases} values.`;
      this.reportAt(aliasOffset, message, 'Share steps through "setup" and "define" instead.');
      return undefined;
    }
  }

  /** Answers with where the last alias is. */
  private checkKeysAndAliases(document: Document): number {
    const anchors = new Set<string | undefined>();
    let [aliasOffset, aliases] = [0, 0];
    visit(document, (_, node) => {
      if (!isNode(node)) return undefined;
      const offset = node.range?.[0] ?? 0;
      if ('source' in node && !isScalar(node)) {
        aliasOffset = offset;
        if (anchors.has(node.source) && ++aliases <= LIMITS.aliases) return undefined;
        if (aliases > LIMITS.aliases)
          this.reportAt(offset, `There are more than ${LIMITS.aliases} aliases.`, 'Write the values out.');
        else this.reportAt(offset, `No anchor &${node.source} comes before this alias.`, QUOTE_IT);
        return visit.BREAK;
      }
      anchors.add(node.anchor);
      const keys = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (isScalar(key) && keys.has(String(key.value)))
          this.reportAt(key.range?.[0] ?? offset, `${key.value} is given twice.`, 'Remove one of the two.');
        else if (isScalar(key)) keys.add(String(key.value));
      }
      return undefined;
    });
    return aliasOffset;
  }

  /** Follows a path as far as it leads. `offset` is that of the last key or item on the way. */
  private find(path: FieldPath): { node: Node | undefined; offset: number } {
    let node: unknown = this.document?.contents;
    let offset = 0;
    for (const part of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part)
        : undefined;
      const start: unknown = isSeq(node) ? node.items[Number(part)] : pair?.key;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
      node = pair ? pair.value : start;
    }
    return { node: isNode(node) ? node : undefined, offset };
  }

  private reportAt(offset: number, message: string, remedy: string): void {
    const { line, col } = this.lines.linePos(offset);
    const place = { file: this.name, line: Math.max(line, 1), column: Math.max(col, 1) };
    this.mistakes.push(assignmentMistake(place, message, remedy));
  }
}
