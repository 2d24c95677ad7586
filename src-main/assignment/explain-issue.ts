// Words the schema's complaints for a lecturer.
import { z } from 'zod';
import { counted } from '../base/counted';
import { grouped } from '../base/grouped';
import { nearestName } from '../beta/assembler/mistakes/nearest';

interface Explanation {
  path: PropertyKey[];
  message: string;
  remedy: string;
}

const TYPE_REMEDIES: Partial<Record<string, string>> = {
  string: 'Write a text, in quotes if it looks like a number or holds a colon.',
  number: 'Write a number, without quotes.',
  int: 'Write a whole number.',
  boolean: 'Write true or false.',
  array: 'Write a list: [one, two], or a line that starts with "- " for each item.',
  object: 'Write fields, each as "name: value".',
  record: 'Write pairs: { name: value }.',
};

export function explainIssue(issue: z.core.$ZodIssue, schema: z.ZodType): Explanation[] {
  const { path } = issue;
  const field = String(path.findLast((part) => typeof part === 'string') ?? 'The file');
  const subject = typeof path.at(-1) === 'number' ? `This item of ${field}` : field;
  const explained = (message: string, remedy: string): Explanation[] => [{ path, message, remedy }];

  if (issue.code === 'unrecognized_keys') {
    const fields = fieldsAt(schema, path);
    return issue.keys.map((key) => {
      const meant = nearestName(key, fields);
      let remedy = meant ? `Did you mean ${meant}?` : `The fields here are ${fields.join(', ')}.`;
      if (issue.input?.[key] === null && !meant)
        remedy += ' Between { and }, put quotes around a text that holds a comma.';
      return { path: [...path, key], message: `There is no field ${key}.`, remedy };
    });
  }
  if (issue.input === undefined && path.length > 0)
    return explained(`${field} is missing.`, `Add a line "${field}: ${field === 'version' ? 1 : '…'}".`);
  switch (issue.code) {
    case 'invalid_type':
      return explained(
        `${subject} ${issue.input === null ? 'is empty' : 'has the wrong form'}.`,
        TYPE_REMEDIES[issue.expected] ?? issue.message,
      );
    case 'too_big':
      // A text in place of a list is measured too, and has been told of as having the wrong form.
      if (issue.origin === 'string' && shapesAt(schema, path)[0]?.type === 'array') return [];
      return explained(`${subject} is too large.`, `The most is ${amountOf(issue.maximum, issue.origin)}.`);
    case 'too_small':
      return explained(`${subject} is too small.`, `The least is ${amountOf(issue.minimum, issue.origin)}.`);
    case 'invalid_key':
      return explained(`${field} won't do here.`, issue.issues[0].message);
    default:
      return explained(`${subject} won't do as it is written.`, issue.message.replace(/\.?$/, '.'));
  }
}

function amountOf(amount: number | bigint, origin: string): string {
  const unit = { string: 'character', array: 'item' }[origin];
  return unit ? counted(Number(amount), unit) : grouped(Number(amount));
}

type Shape = z.core.JSONSchema.JSONSchema;

/** The forms that the value at a path may have. */
function shapesAt(schema: z.ZodType, path: PropertyKey[]): Shape[] {
  const formsOf = (shape: Shape): Shape[] => (shape.anyOf ?? shape.oneOf)?.flatMap(formsOf) ?? [shape];
  let shapes = formsOf(z.toJSONSchema(schema, { io: 'input' }));
  for (const part of path) {
    const inner = shapes.map((shape) =>
      typeof part === 'number' ? shape.items : shape.properties?.[String(part)],
    );
    shapes = inner.flatMap((shape) => (shape ? formsOf(shape as Shape) : []));
  }
  return shapes;
}

function fieldsAt(schema: z.ZodType, path: PropertyKey[]): string[] {
  return [...new Set(shapesAt(schema, path).flatMap(({ properties = {} }) => Object.keys(properties)))];
}
