// The one description of assignment.yaml: it checks a manifest, types it, and becomes the JSON Schema for editors.
import { z } from 'zod';
import { MEMORY_BYTES } from '../beta/architecture';
import { PROFILE_IDS } from '../beta/profiles';
import { dataViewsSchema } from '../data-views/declaration';
import { DEFAULT_ARRAY_WORDS, MOST_INSTRUCTIONS } from '../script/limits';
import { ASSIGNMENT_LIMITS as LIMITS } from './limits';

const title = z.string().trim().min(1).max(100);
const points = z.number().min(0).max(1000);
const name = z.string().regex(/^[A-Za-z_]\w{0,39}$/, 'Write one word of letters, digits and underscores.');
const label = z.string().regex(/^[A-Za-z_$.@][\w$.@]{0,99}$/, 'Write a label of the program.');
const fileName = z
  .string()
  .regex(
    /^(?!\.)[^/\\:*?"<>|]{1,100}$/,
    'Write the name of a file that lies beside assignment.yaml, with no folder.',
  );
const teamSize = z.int().min(1).max(LIMITS.teamSize);
const steps = z.union([z.string(), z.array(z.string())], 'Write "|", and under it one step a line.');

export const testSchema = z.strictObject({
  name: title.describe('Shown to students, for a hidden test too.'),
  points: points.default(1).describe('Earned only if all its runs pass.'),
  repeat: z.int().min(1).max(LIMITS.repeat).default(1).describe('Runs, each with other random numbers.'),
  seed: z.int().min(0).max(1e9).optional().describe('Chooses other random numbers.'),
  only: z
    .array(fileName)
    .min(1)
    .optional()
    .describe('The files that it is about. For partial credit, the reference’s stand in for the others.'),
  hint: z.string().trim().max(500).optional().describe('Shown with a failure.'),
  steps: steps.optional().describe('One step a line.'),
  property: z.string().optional().describe('In place of steps: what the built-in judge must find to hold.'),
});

const tests = z.array(testSchema).max(LIMITS.tests);

export const hiddenTestsSchema = z.strictObject({ tests: tests.describe('Only grading runs these.') });

const optionalFile = z
  .union(
    [fileName, z.strictObject({ file: fileName, pages: z.int().min(1).max(1000).optional() })],
    'Write a file’s name, or { file: report.pdf, pages: 2 }.',
  )
  .transform((entry): { file: string; pages?: number } =>
    typeof entry === 'string' ? { file: entry } : entry,
  );

const penalty = (meaning: string): z.ZodOptional<z.ZodNumber> => points.optional().describe(meaning);

export const manifestSchema = z.strictObject({
  version: z.literal(1, 'This Beta Lab reads "version: 1". A later version needs a later Beta Lab.'),
  title,
  main: fileName.describe('The file that is assembled. It includes the others.'),
  simulator: z
    .enum(PROFILE_IDS)
    .optional()
    .describe('Fixes the syntax and the machine. By default they follow from the files.'),

  handIn: z.array(fileName).min(1).max(LIMITS.handInFiles).describe('The files that students must hand in.'),
  optional: z.array(optionalFile).max(LIMITS.handInFiles).default([]).describe('Those that they may add.'),
  pages: z
    .record(fileName, z.int().min(1).max(1000))
    .default({})
    .describe('The most pages of a PDF among handIn, such as { report.pdf: 4 }.'),
  team: z
    .union(
      [teamSize, z.tuple([teamSize, teamSize])],
      `Write a number up to ${LIMITS.teamSize}, or a range such as [1, 2].`,
    )
    .transform((size): [fewest: number, most: number] => (typeof size === 'number' ? [size, size] : size))
    .refine(([fewest, most]) => fewest <= most, 'Put the smaller number first.')
    .prefault(1)
    .describe('Students in a team: a number, or a range such as [1, 2].'),
  archive: z
    .string()
    .max(100)
    .regex(/^(?=.*\{id\})(?:[\w -]|\{(?:id|name|NAME)\})+$/, 'Write letters, {id}, and {name} or {NAME}.')
    .optional()
    .describe('One student’s part of the ZIP’s name, such as "{id}_{NAME}". Parts are joined with _.'),
  studentId: z
    .string()
    .regex(/^[A-Za-z#]{1,20}$/, 'Write letters, and # for each digit, in quotes: "s######".')
    .optional()
    .describe('The form of a student number, with # for a digit.'),

  globals: z
    .record(z.string().regex(/^[Rr]([1-9]|1\d|2[0-6])$/, 'A global is one of R1 to R26.'), name)
    .transform((names) =>
      Object.entries(names).map(([register, alias]) => ({
        register: Number(register.slice(1)),
        name: alias,
      })),
    )
    .prefault({})
    .describe('Registers that calls may change, and their names, such as { R25: FP }.'),
  exempt: z
    .array(label)
    .max(100)
    .default([])
    .describe('Procedures that need not keep the calling convention.'),
  records: z
    .record(name, z.array(name).min(1).max(64))
    .default({})
    .describe('The words of each kind of record, lowest address first, such as { block: [next, size] }.'),
  budget: z
    .int()
    .min(1)
    .max(MOST_INSTRUCTIONS)
    .optional()
    .describe('The most instructions for one call or one move of a test.'),
  memory: z
    .strictObject({
      start: z
        .int()
        .min(0)
        .max(MEMORY_BYTES - 4096)
        .multipleOf(4)
        .optional()
        .describe('The address from which tests may use memory. By default, well above the program.'),
      arrayWords: z
        .int()
        .min(16)
        .max(49_152)
        .default(DEFAULT_ARRAY_WORDS)
        .describe('The room for a test’s arrays.'),
    })
    .prefault({})
    .describe('Where tests put their arrays, and above them the stack.'),
  judge: z.enum(['maze']).optional().describe('A built-in judge, in place of steps.'),
  setup: steps.optional().describe('Steps that run before those of each test.'),
  tests: tests.default([]),
  views: dataViewsSchema.default([]).describe('Pictures of the program’s data.'),

  due: z
    .union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], 'Write 2026-11-20T23:59:00+01:00.')
    .optional()
    .describe('The deadline.'),
  penalties: z
    .strictObject({
      name: penalty('For a ZIP that is wrongly named.'),
      layout: penalty('For a file that is wrongly named, or inside a folder.'),
      extraFile: penalty('For files that may not be handed in.'),
      report: penalty('For a PDF with too many pages.'),
      late: penalty('For each day, or part of one, after the deadline.'),
    })
    .default({})
    .describe('Points that are taken off, once for each kind of breach.'),
  criteria: z
    .array(z.strictObject({ name: title, points, description: z.string().trim().max(1000).optional() }))
    .max(20)
    .default([])
    .describe('What a person marks, such as documentation.'),
});
