import { parse } from 'acorn';
import type { Expression, Literal, PrivateIdentifier, SpreadElement, Super } from 'acorn';
import { REGISTER_NUMBERS, wordIndexOf } from '../beta/architecture';
import * as beta from '../beta/instructions';
import type { Machine } from '../beta/machine/machine';
import { Refusal } from '../base/refusal';

/** Gives a signed word from the machine's present state. */
export type CompiledExpression = () => number;

export type ExpressionNode = Expression | PrivateIdentifier | SpreadElement | Super | null;

export const BINARY: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': beta.add,
  '-': beta.subtract,
  '*': beta.multiply,
  '/': beta.divide,
  '%': (a, b) => (a % b) | 0,
  '&': beta.and,
  '|': beta.or,
  '^': beta.xor,
  '<<': beta.shiftLeft,
  '>>': beta.shiftRightSigned,
  '>>>': beta.shiftRight,
  '==': beta.equal,
  '!=': (a, b) => 1 - beta.equal(a, b),
  '<': beta.less,
  '<=': beta.lessOrEqual,
  '>': (a, b) => beta.less(b, a),
  '>=': (a, b) => beta.lessOrEqual(b, a),
  '&&': (a, b) => Number(a !== 0 && b !== 0),
  '||': (a, b) => Number(a !== 0 || b !== 0),
};

export const UNARY: Partial<Record<string, (a: number) => number>> = {
  '-': (a) => -a | 0,
  '~': (a) => ~a,
  '!': (a) => Number(a === 0),
};

const HELP = 'Use numbers, registers, PC, symbols, [address] for a word of memory, and the operators of C.';

export function unreadable(text: string, node?: ExpressionNode): Refusal {
  const isAssignment = node?.type === 'AssignmentExpression';
  return new Refusal(isAssignment ? 'Write == to compare two values.' : `Can't read "${text}". ${HELP}`);
}

/** The text is parsed, never run. */
export function parseExpression(text: string): Expression {
  let statements;
  try {
    statements = parse(text, { ecmaVersion: 2022 }).body;
  } catch {
    throw unreadable(text);
  }
  if (statements.length !== 1 || statements[0].type !== 'ExpressionStatement') throw unreadable(text);
  return statements[0].expression;
}

/** A whole number or a character, in the expression `text`. */
export function wordOf({ value, raw }: Literal, text: string): number {
  if (typeof value === 'string' && value.length === 1) return value.charCodeAt(0);
  if (!Number.isInteger(value)) throw unreadable(text);
  if (Number(value) >= 2 ** 32) throw new Refusal(`${raw} does not fit in 32 bits.`);
  return Number(value) | 0;
}

/** Compiles a breakpoint's condition or a typed address. */
export function compileExpression(text: string, machine: Machine): CompiledExpression {
  function compile(node: ExpressionNode): CompiledExpression {
    switch (node?.type) {
      case 'Literal': {
        const word = wordOf(node, text);
        return () => word;
      }
      case 'Identifier':
      case 'MemberExpression': // A symbol with a dot in its name.
        return compileName(text.slice(node.start, node.end), machine);
      case 'ArrayExpression': {
        if (node.elements.length !== 1) break;
        const address = compile(node.elements[0]);
        if (!isVirtual(text.slice(node.start, node.end), machine))
          return () => machine.memory[wordIndexOf(address())];
        return () => machine.memory[machine.mmu.wordIndex(machine.pc, address())];
      }
      case 'UnaryExpression': {
        const [apply, operand] = [UNARY[node.operator], compile(node.argument)];
        if (!apply) break;
        return () => apply(operand());
      }
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const [apply, left, right] = [BINARY[node.operator], compile(node.left), compile(node.right)];
        if (!apply) break;
        return () => apply(left(), right());
      }
    }
    throw unreadable(text, node);
  }

  return compile(parseExpression(text));
}

/** In a segment, a register holds a virtual address, while a label or a number stands for a physical one. */
export function isVirtual(address: string, { mmu, program }: Machine): boolean {
  const names = address.match(/[\w$.@]+/g) ?? [];
  return (
    mmu.isSegmented &&
    names.some((name) => REGISTER_NUMBERS.has(name.toUpperCase())) &&
    !names.some((name) => program.labels.has(name))
  );
}

export function compileName(name: string, machine: Machine): CompiledExpression {
  const register = REGISTER_NUMBERS.get(name.toUpperCase());
  if (register !== undefined) return () => machine.registers[register];
  const value = machine.program.symbols.get(name);
  if (value !== undefined) return () => value | 0;
  if (name.toUpperCase() === 'PC') return () => machine.mmu.physicalAddress(machine.pc, machine.pc);
  throw new Refusal(`There is no register or symbol named ${name}.`);
}
