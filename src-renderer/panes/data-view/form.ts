// The dialog's fields for each kind of view, and the way from their values to a declaration.
import { dataViewSchema, type DataViewDeclaration } from '../../../src-main/data-views/declaration';

export type ViewKind = DataViewDeclaration['kind'];
export type FormValues = Record<string, string | number | boolean>;

export interface FormField {
  /** Its key in the declaration. */
  name: string;
  label: string;
  initial: FormValues[string];
  /** An example, for a field that is typed into. */
  hint?: string;
  /** Each value with its name, for a field that is chosen from. */
  options?: [FormValues[string], string][];
  isExpression?: boolean;
}

export const KIND_TITLES: Record<ViewKind, string> = {
  array: 'Array',
  bitmap: 'Bitmap',
  list: 'Linked list',
  heap: 'Heap',
};

const expression = (name: string, label: string, hint: string, initial = ''): FormField => ({
  name,
  label,
  hint,
  initial,
  isExpression: true,
});
const choice = (name: string, label: string, ...options: [FormValues[string], string][]): FormField => ({
  name,
  label,
  options,
  initial: options[0][0],
});

const SLICES: [string, string][] = [
  [JSON.stringify({ address: 1, length: 2 }), '(address, length)'],
  [JSON.stringify({ first: 2, last: 3 }), '(array, first, last)'],
  [JSON.stringify({ first: 2, end: 3 }), '(array, first, after the last)'],
  [JSON.stringify({ first: 1, last: 2 }), '(first, last)'],
];

export const FORM_FIELDS: Record<ViewKind, FormField[]> = {
  array: [
    expression('at', 'Address', 'table, or [BP - 12]'),
    expression('length', 'Length in words', '10, or [count]'),
    choice('slice', 'A call’s slice is its', ...SLICES),
  ],
  bitmap: [
    expression('at', 'Address', 'canvas'),
    expression('width', 'Width in pixels', '128'),
    expression('height', 'Height in pixels', '64'),
    choice(
      'bitsPerPixel',
      'Bits to a pixel',
      ...[1, 2, 4, 8, 32].map((bits): [number, string] => [bits, `${bits}`]),
    ),
    choice(
      'leftmost',
      'A word’s leftmost pixel',
      ['low', 'is in its low bits'],
      ['high', 'is in its high bits'],
    ),
    choice('firstRow', 'y is 0', ['top', 'at the top'], ['bottom', 'at the bottom']),
    choice('paddedRows', 'Each row', [false, 'follows on from the last'], [true, 'starts a new word']),
  ],
  list: [
    expression('at', 'First record’s address', '[head], or R1'),
    { name: 'fields', label: 'Words of a record', initial: 'value, next', hint: 'value, next' },
    expression('null', 'Null pointer', '0', '0'),
  ],
  heap: [
    expression('at', 'Lowest block’s address', 'R26'),
    expression('end', 'Address after the last', '0x40000', '0x40000'),
    { name: 'fields', label: 'Words of a header', initial: 'next, size', hint: 'next, size' },
    choice('sizeUnit', 'The size counts', ['words', 'words'], ['bytes', 'bytes']),
    choice('sizeIncludesHeader', 'The header is', [false, 'not in the size'], [true, 'in the size']),
    expression('free', 'First free block', 'R25, or nothing'),
    expression('null', 'Null pointer', '0', '0'),
  ],
};

/** The values of a kind's fields, from as much of a view as there is. */
export function formOf(kind: ViewKind, view: Partial<DataViewDeclaration>): FormValues {
  const given: Record<string, unknown> = view.kind === kind ? view : { at: view.at };
  const flat = (value: unknown): FormValues[string] =>
    Array.isArray(value)
      ? value.join(', ')
      : typeof value === 'object'
        ? JSON.stringify(value)
        : (value as FormValues[string]);
  return Object.fromEntries(
    FORM_FIELDS[kind].map(({ name, initial }) => [name, flat(given[name] ?? initial)]),
  );
}

export interface FormProblem {
  name: string;
  message: string;
}

/** An empty field is one that is not given. */
export function declarationOf(
  id: string,
  kind: ViewKind,
  title: string,
  values: FormValues,
): DataViewDeclaration | FormProblem {
  const given: Record<string, unknown> = Object.fromEntries(
    Object.entries(values).filter(([, value]) => String(value).trim() !== ''),
  );
  if (given.fields)
    given.fields = String(given.fields)
      .split(/[\s,]+/)
      .filter(Boolean);
  if (given.slice) given.slice = JSON.parse(String(given.slice));
  const shownTitle = title.trim() || `${KIND_TITLES[kind]} at ${given.at}`.slice(0, 40);
  const { data, error } = dataViewSchema.safeParse({ ...given, id, kind, title: shownTitle });
  if (data) return data;
  const [{ path, message }] = error.issues;
  const name = String(path[0]);
  return { name, message: name in given ? message : 'Fill this in.' };
}
