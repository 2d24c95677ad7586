// How an assignment, or a student, declares a view of data. The manifest's `views:` is a list of these.
import { z } from 'zod';

export const MOST_DATA_VIEWS = 8;
const MOST_FIELDS = 16;

const expression = (meaning: string): z.ZodType<string, string | number> =>
  z
    .union(
      [z.string().trim().min(1).max(200), z.int()],
      'Write a number or an expression, in quotes if it starts with a bracket: "[head]".',
    )
    .transform(String)
    .describe(`${meaning}: a number, or an expression over labels, registers and [address].`);

const argumentNumber = (meaning: string): z.ZodOptional<z.ZodInt> =>
  z.int().min(1).max(16).optional().describe(`The number, from 1, of the argument that holds ${meaning}.`);

/** The names of a record's words, in the order of their addresses, among which must be those `needed`. */
const fieldNames = (...needed: string[]): z.ZodArray<z.ZodString> =>
  z
    .array(z.string().trim().min(1).max(20))
    .max(MOST_FIELDS)
    .refine(
      (names) => needed.every((name) => names.includes(name)),
      `Name one word ${needed.join(' and ')}.`,
    );

const common = {
  id: z
    .string()
    .regex(/^[a-z][\w-]{0,39}$/i, 'Write one word of letters, digits and dashes.')
    .describe('Names the view in walkthroughs, as in "enlarge view canvas".'),
  title: z.string().trim().min(1).max(40).optional().describe('Names its tab. By default, the id.'),
};

const bitmap = z.strictObject({
  ...common,
  kind: z.literal('bitmap'),
  at: expression('The address of the first pixel'),
  width: expression('Pixels in a row'),
  height: expression('The number of rows'),
  bitsPerPixel: z.literal([1, 2, 4, 8, 32]).default(1).describe('Above 1, a pixel’s value is a shade.'),
  leftmost: z
    .enum(['low', 'high'])
    .default('low')
    .describe('Whether a word’s leftmost pixel is in its low bits, as in the memory view, or its high bits.'),
  paddedRows: z.boolean().default(false).describe('Whether each row starts a new word.'),
  firstRow: z.enum(['top', 'bottom']).default('top').describe('Where y is 0.'),
});

const slice = z
  .strictObject({
    procedures: z.array(z.string()).max(16).optional().describe('Whose calls hold a slice. By default, all.'),
    address: argumentNumber('the address of the slice’s first word'),
    first: argumentNumber('the index of its first word'),
    length: argumentNumber('its length'),
    last: argumentNumber('the index of its last word'),
    end: argumentNumber('the index after its last word'),
  })
  .refine(
    ({ address, first, length, last, end }) =>
      [address, first].filter(Boolean).length === 1 && [length, last, end].filter(Boolean).length === 1,
    'Give address or first, and one of length, last and end.',
  );

const array = z.strictObject({
  ...common,
  kind: z.literal('array'),
  at: expression('The address of the first word'),
  length: expression('The number of words'),
  slice: slice.default({ address: 1, length: 2 }).describe('Which part of the array a call works on.'),
});

const list = z.strictObject({
  ...common,
  kind: z.literal('list'),
  at: expression('The address of the first record'),
  fields: fieldNames('next').describe('The names of a record’s words, lowest address first. One is "next".'),
  null: expression('The pointer that ends the list').default('0'),
});

const heap = z
  .strictObject({
    ...common,
    kind: z.literal('heap'),
    at: expression('The address of the lowest block'),
    end: expression('The address after the highest block'),
    fields: fieldNames('size').describe(
      'The names of the words of a block’s header, lowest address first. One is "size"; "next" links free blocks.',
    ),
    sizeUnit: z.enum(['words', 'bytes']).default('words'),
    sizeIncludesHeader: z.boolean().default(false),
    free: expression('The address of the first free block').optional(),
    null: expression('The pointer that ends the free list').default('0'),
  })
  .refine(({ free, fields }) => free === undefined || fields.includes('next'), {
    path: ['fields'],
    error: 'Name one word next, to link the free blocks.',
  });

export const dataViewSchema = z.discriminatedUnion('kind', [bitmap, array, list, heap]);

export const dataViewsSchema = z
  .array(dataViewSchema)
  .max(MOST_DATA_VIEWS)
  .refine((views) => new Set(views.map(({ id }) => id)).size === views.length, 'Give each view its own id.');

export type DataViewDeclaration = z.output<typeof dataViewSchema>;
export type DeclarationOf<Kind> = Extract<DataViewDeclaration, { kind: Kind }>;

/** All that must be evaluated to draw a view. */
export function expressionsOf(view: DataViewDeclaration): string[] {
  const { at, width, height, length, end, free, null: nullPointer } = view as Record<string, unknown>;
  return [at, width, height, length, end, free, nullPointer].filter((text) => typeof text === 'string');
}

/** The id of the pane that shows a view. */
export const paneIdOfView = (viewId: string): string => `view ${viewId}`;
