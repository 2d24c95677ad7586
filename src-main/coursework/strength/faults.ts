// The small faults that students make, put into a text one at a time.
import { withoutComments } from '../../beta/dialect';
import type { Dialect } from '../../beta/dialect';

/** One instruction, and what takes its place. */
export interface Fault {
  file: string;
  line: number;
  column: number;
  original: string;
  /** Empty if the instruction is left out. */
  replacement: string;
}

/** The operations that are mistaken for one another. Each has a form with a constant too, or none at all. */
const CONFUSED: Record<string, string[]> = {
  ADD: ['SUB'],
  SUB: ['ADD'],
  MUL: ['ADD'],
  DIV: ['MUL'],
  AND: ['OR'],
  OR: ['AND', 'XOR'],
  XOR: ['OR'],
  SHL: ['SHR'],
  SHR: ['SHL', 'SRA'],
  SRA: ['SHR'],
  CMPEQ: ['CMPLE'],
  CMPLT: ['CMPLE'],
  CMPLE: ['CMPLT'],
  BEQ: ['BNE'],
  BNE: ['BEQ'],
  BT: ['BF'],
  BF: ['BT'],
};
const ORDER_MATTERS = ['SUB', 'DIV', 'SHL', 'SHR', 'SRA', 'CMPLT', 'CMPLE'];
/** Which operand is a constant, and by how much it is typically off. */
const CONSTANTS: Record<string, [operand: number, step: number]> = { CMOVE: [0, 1], LD: [1, 4], ST: [1, 4] };

/** A macro's call, with parentheses two deep, unless it is the heading of a definition. */
const CALL = /(?<!\.macro\s+|[\w.])([A-Za-z_]\w*)[ \t]*\(((?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)/g;

export function faultsIn(file: string, text: string, dialect: Dialect): Fault[] {
  return withoutComments(text, dialect)
    .split('\n')
    .flatMap((code, index) =>
      [...code.matchAll(CALL)].flatMap(({ 0: original, 1: name, 2: list, index: start }) =>
        replacementsOf(
          name,
          list.split(',').map((operand) => operand.trim()),
        ).map((replacement) => ({
          file,
          line: index + 1,
          column: start + 1,
          original,
          replacement,
        })),
      ),
    );
}

export function withFault(text: string, { line, column, original, replacement }: Fault): string {
  const lines = text.split('\n');
  const old = lines[line - 1];
  lines[line - 1] = old.slice(0, column - 1) + replacement + old.slice(column - 1 + original.length);
  return lines.join('\n');
}

function replacementsOf(name: string, operands: string[]): string[] {
  const call = (callee: string, list: string[]): string => `${callee}(${list.join(', ')})`;
  const hasConstant = name.endsWith('C') && Object.hasOwn(CONFUSED, name.slice(0, -1));
  const operation = hasConstant ? name.slice(0, -1) : name;
  const others = Object.hasOwn(CONFUSED, operation) ? CONFUSED[operation] : [];
  const replacements = ['', ...others.map((other) => call(hasConstant ? `${other}C` : other, operands))];

  const [first, second, ...rest] = operands;
  if (ORDER_MATTERS.includes(name)) replacements.push(call(name, [second, first, ...rest]));
  const constant = hasConstant ? [1, 1] : Object.hasOwn(CONSTANTS, name) ? CONSTANTS[name] : undefined;
  if (constant && (name === 'CMOVE' || operands.length === 3)) {
    const [at, step] = constant;
    for (const change of [step, -step])
      replacements.push(
        call(
          name,
          operands.map((operand, index) => (index === at ? offBy(operand, change) : operand)),
        ),
      );
  }
  return replacements;
}

function offBy(operand: string, change: number): string {
  if (/^-?(0|[1-9]\d*)$/.test(operand)) return String(Number(operand) + change);
  return `${/^\w+$/.test(operand) ? operand : `(${operand})`} ${change < 0 ? '-' : '+'} ${Math.abs(change)}`;
}
