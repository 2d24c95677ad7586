// The debugger's expressions, with names, lists and functions added. They are compiled once, for any machine.
import type { CallExpression, Node } from 'acorn';
import { Refusal } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import {
  BINARY,
  compileName,
  isVirtual,
  parseExpression,
  UNARY,
  unreadable,
  wordOf,
} from '../debugger/expression';
import type { ExpressionNode } from '../debugger/expression';
import { drawsNumbers, FUNCTIONS } from './functions';
import { didYouMean, splitOutside } from './grammar';
import { findRegister } from './places';
import { needed } from './reference-values';
import type { Scope } from './scope';
import { checkLength, itemsOf, textList } from './values';
import type { List, Value } from './values';

export type Formula<Result = Value> = (scope: Scope) => Result;

const DEFINITIONS = new Map(FUNCTIONS.map((definition) => [definition[0].split('(')[0], definition]));
const SPECIAL_FUNCTIONS = ['list', 'sizeof', 'reference'];

export function compileValue(written: string): Formula {
  const text = written.trim().replace(/[“”]/g, '"');
  return new Compiler(text).value(parseExpression(text));
}

export function compileWord(text: string): Formula<number> {
  return asWord(compileValue(text), text.trim());
}

/** `1, 2, 3` or `n times EXPRESSION`, or both. Lists among them are joined. A single expression is just its value. */
export function compileItems(text: string): Formula {
  const parts = splitOutside(text, ',').map((part): Formula => {
    const [count, repeated, ...rest] = splitOutside(part, ' times ');
    if (repeated === undefined) return compileValue(part);
    if (/^\d+$/.test(count)) checkLength(Number(count));
    const [times, item] = [compileWord(count), compileItems([repeated, ...rest].join(' times '))];
    return (scope) => join(scope, checkLength(times(scope)), () => item);
  });
  return parts.length === 1 ? parts[0] : (scope) => join(scope, parts.length, (index) => parts[index]);
}

function join(scope: Scope, count: number, partAt: (index: number) => Formula): List {
  const items: number[] = [];
  for (let index = 0; index < count; index++) {
    const part = partAt(index)(scope);
    if (typeof part === 'number') items.push(part);
    else for (const item of part.items) items.push(item);
    checkLength(items.length);
  }
  scope.meter.spend(count + items.length);
  return { items };
}

function asWord(formula: Formula, text: string): Formula<number> {
  return (scope) => {
    const value = formula(scope);
    if (typeof value === 'number') return value;
    if (value.isText && value.items.length === 1) return value.items[0];
    throw new Refusal(
      `${text} is a list, where one word is needed. Compare lists with "is", or take an item: LIST[0].`,
    );
  };
}

class Compiler {
  constructor(private readonly text: string) {}

  value(node: ExpressionNode): Formula {
    switch (node?.type) {
      case 'Literal': {
        const isText = typeof node.value === 'string' && node.raw?.startsWith('"');
        const value = isText ? textList(String(node.value)) : wordOf(node, this.text);
        return () => value;
      }
      case 'Identifier':
        return compileScopedName(node.name);
      case 'MemberExpression':
        return node.computed ? this.item(node.object, node.property) : compileScopedName(this.textOf(node));
      case 'ArrayExpression': {
        if (node.elements.length !== 1)
          throw new Refusal(
            `Brackets hold one address. For a list, write list(${this.textOf(node).slice(1, -1)}).`,
          );
        const address = this.word(node.elements[0]);
        const text = this.textOf(node);
        return (scope) => {
          const { memory, mmu, pc } = scope.machine;
          const byteAddress = address(scope);
          const isTranslated = mmu.isSegmented && isVirtual(text, scope.machine);
          return memory[isTranslated ? mmu.wordIndex(pc, byteAddress) : wordIndexOf(byteAddress)];
        };
      }
      case 'UnaryExpression': {
        const [apply, operand] = [UNARY[node.operator], this.word(node.argument)];
        if (!apply) break;
        return (scope) => apply(operand(scope));
      }
      case 'BinaryExpression':
      case 'LogicalExpression': {
        const [apply, left, right] = [BINARY[node.operator], this.word(node.left), this.word(node.right)];
        if (node.operator === '&&') return (scope) => Number(left(scope) !== 0 && right(scope) !== 0);
        if (node.operator === '||') return (scope) => Number(left(scope) !== 0 || right(scope) !== 0);
        if (!apply) break;
        return (scope) => apply(left(scope), right(scope));
      }
      case 'ConditionalExpression': {
        const [test, yes, no] = [
          this.word(node.test),
          this.value(node.consequent),
          this.value(node.alternate),
        ];
        return (scope) => (test(scope) !== 0 ? yes(scope) : no(scope));
      }
      case 'SequenceExpression':
        throw new Refusal(
          `"${this.textOf(node)}" has commas, where one value is needed. Compare lists with "is", and make one with list(…).`,
        );
      case 'CallExpression':
        return this.call(node);
    }
    throw unreadable(this.text, node);
  }

  private textOf({ start, end }: Node): string {
    return this.text.slice(start, end);
  }

  private word(node: ExpressionNode): Formula<number> {
    return asWord(this.value(node), node ? this.textOf(node) : '');
  }

  private list(node: NonNullable<ExpressionNode>): Formula<List> {
    const formula = this.value(node);
    return (scope) => {
      const value = formula(scope);
      if (typeof value !== 'number') return value;
      const text = this.textOf(node);
      throw new Refusal(
        `${text} is one word, where a list is needed. For memory, write words(${text}, COUNT).`,
      );
    };
  }

  private item(listNode: NonNullable<ExpressionNode>, indexNode: ExpressionNode): Formula {
    const [list, index] = [this.list(listNode), this.word(indexNode)];
    return (scope) => {
      const [{ items }, at] = [list(scope), index(scope)];
      if (at >= 0 && at < items.length) return items[at];
      throw new Refusal(`${this.textOf(listNode)} has no index ${at}: its length is ${items.length}.`);
    };
  }

  private call(node: CallExpression): Formula {
    const name = this.textOf(node.callee);
    const args = node.arguments;
    if (name === 'list') {
      const parts = args.map((argument) => this.value(argument));
      return (scope) => join(scope, parts.length, (index) => parts[index]);
    }
    if (SPECIAL_FUNCTIONS.includes(name) && args.length !== 1)
      throw new Refusal(
        `${name} takes one argument. Write ${name}(${name === 'sizeof' ? 'RECORD' : 'VALUE'}).`,
      );
    if (name === 'sizeof') return (scope) => 4 * fieldsOf(this.textOf(args[0]), scope).length;
    if (name === 'reference') return this.reference(args[0]);

    const [usage, apply] = DEFINITIONS.get(name) ?? [];
    if (!usage || !apply) {
      const hint = didYouMean(name, [...DEFINITIONS.keys(), ...SPECIAL_FUNCTIONS]);
      throw new Refusal(
        `There is no function ${name}.${hint} To call the program, write "let x = call ${name}(…)".`,
      );
    }
    const parameters = usage.match(/\[?[A-Z]+/g) ?? [];
    if (args.length > parameters.length || args.length < parameters.filter((part) => part[0] !== '[').length)
      throw new Refusal(`${this.textOf(node)} has the wrong number of arguments. Write ${usage}.`);
    const formulas = args.map((argument, index) =>
      parameters[index] === 'LIST' ? this.list(argument) : this.word(argument),
    );
    const cost = (value: Value): number =>
      typeof value === 'number' || name === 'length' ? 0 : value.items.length;
    return (scope) => {
      const values = formulas.map((formula) => formula(scope));
      const result = apply(scope, ...(values as never[]));
      scope.meter.spend(cost(values[0] ?? 0) + cost(result));
      return result;
    };
  }

  private reference(node: NonNullable<ExpressionNode>): Formula {
    const [formula, text] = [this.value(node), this.textOf(node)];
    // Only the reference would draw it, and the two runs would part.
    if (drawsNumbers(text))
      throw new Refusal('reference(…) draws no random number. Name the number first, with "let".');
    return (scope) => {
      const value = needed(scope.reference).valueAt(`${scope.stepKey} ${text}`, () => formula(scope));
      return typeof value === 'number' ? value : { items: itemsOf(value) };
    };
  }
}

function fieldsOf(record: string, { declarations: { records } }: Scope): string[] {
  if (Object.hasOwn(records, record)) return records[record];
  throw new Refusal(`There is no record ${record}. Declare it under "records" in assignment.yaml.`);
}

function compileScopedName(name: string): Formula {
  const [record, field] = name.split('.');
  return (scope) => {
    const { names, machine, declarations } = scope;
    const value = names.get(name);
    if (value !== undefined) return value;
    const register = findRegister(name, declarations);
    if (register !== undefined) return machine.registers[register];
    if (field === undefined || !Object.hasOwn(declarations.records, record)) {
      const { symbols } = machine.program;
      if (symbols.has(name) || name.toUpperCase() === 'PC') return compileName(name, machine)();
      const hint = didYouMean(name, [...names.keys(), ...symbols.keys()]);
      throw new Refusal(`There is no register or symbol named ${name}.${hint}`);
    }
    const fields = fieldsOf(record, scope);
    if (fields.includes(field)) return 4 * fields.indexOf(field);
    throw new Refusal(`A ${record} has no field ${field}. Its fields are ${fields.join(', ')}.`);
  };
}
