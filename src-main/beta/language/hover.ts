import { BP, hex, LP, R31, registerName, SP, WORD_BYTES, XP } from '../architecture';
import type { MacroOutline, SymbolOutline } from '../assembler/outline';
import { numberValue } from '../assembler/parsing/literals';
import type { Span } from '../assembler/syntax';
import type { Place } from '../diagnostic';
import { disassemble } from '../disassembler';
import { constantOf, decode, instructionsOf, raOf, rbOf, rcOf } from '../instructions';
import { imageWord, isInstructionAt, wordsPlacedAt, type Program } from '../program';
import { cursorAt, macroAt, symbolsAt, type Cursor, type EditedProgram } from './cursor';
import { commentOf, describeMacro, directivesOf, signatureOf } from './documentation';

export interface EncodedField {
  name: string;
  bits: string;
  meaning: string;
}

/** All is plain text. */
export interface Hover {
  place: Span;
  title: string;
  effect?: string;
  summary?: string;
  /** A macro's definition, as written. */
  definition?: string;
  /** The first words that this very call placed, and how many more there are. */
  expansion?: { words: { address: string; word: string; assembly: string }[]; more: number };
  /** The fields of the one instruction that the call placed. */
  encoding?: EncodedField[];
  /** The register whose present value belongs with it. */
  register?: number;
}

type Help = Omit<Hover, 'place'>;

const WORDS_SHOWN = 8;
const DEFINITION_LINES_SHOWN = 10;

const REGISTER_USES: Record<number, string> = {
  0: "Holds a procedure's result.",
  [BP]: 'Base pointer: where the frame of the running procedure starts.',
  [LP]: 'Linkage pointer: the return address of a call.',
  [SP]: 'Stack pointer: the first free word of the stack.',
  [XP]: 'Exception pointer: the return address of a trap or an interrupt.',
  [R31]: 'Always reads as zero. What is written to it is lost.',
};

export function hover(edited: EditedProgram, place: Place): Hover | null {
  const cursor = cursorAt(edited, place);
  const help = cursor.word ? helpFor(edited, cursor) : undefined;
  return help ? { ...help, place: cursor.wordPlace } : null;
}

function helpFor(edited: EditedProgram, cursor: Cursor): Help | undefined {
  const { word, enclosingMacro } = cursor;
  const directive = directivesOf(edited.outline.dialect).find(({ name }) => name === word);
  if (directive) return { title: `${word} ${directive.operands}`.trim(), summary: directive.summary };
  if (word === '.') return { title: '.', summary: 'The address at which the next byte is placed.' };
  const number = numberValue(word);
  if (number !== undefined) return numberHelp(number);
  const macro = macroAt(edited, cursor);
  if (macro) return macroHelp(edited, macro, cursor.wordPlace);
  if (enclosingMacro?.operands.includes(word)) {
    return { title: word, summary: `A parameter of ${signatureOf(enclosingMacro)}.` };
  }
  const symbol = symbolsAt(edited, cursor.wordPlace).find(({ name }) => name === word);
  return symbol && symbolHelp(edited, symbol);
}

const binary = (value: number, digits: number): string =>
  (value >>> 0).toString(2).padStart(32, '0').slice(-digits);

function numberHelp(value: number): Help {
  return { title: `${value} = ${hex(value)}`, effect: binary(value, 32).replace(/(.{8})(?=.)/g, '$1 ') };
}

function symbolHelp(edited: EditedProgram, { name, kind, value, place, segment }: SymbolOutline): Help {
  if (kind === 'register') {
    const register = value & 31;
    const title = name.toUpperCase() === `R${register}` ? name : `${name} = R${register}`;
    return { title, summary: REGISTER_USES[register], register };
  }
  const base = edited.outline.draft.segments.find((other) => other.name === segment)?.baseAddress;
  const physical = base === undefined ? '' : ` of ${segment}, which is ${hex(base + value, 1)} in memory`;
  const title =
    kind === 'label'
      ? `${name}: at address ${value} (${hex(value, 1)})${physical}`
      : `${name} = ${value} (${hex(value, 1)})`;
  return { title, summary: commentOf(edited, place) };
}

function macroHelp(edited: EditedProgram, macro: MacroOutline, call: Span): Help {
  const { draft } = edited.outline;
  const wordIndexes = wordsPlacedAt(draft, call);
  const words = wordIndexes.slice(0, WORDS_SHOWN).map((wordIndex) => {
    const [word, byteAddress] = [imageWord(draft, wordIndex), wordIndex * WORD_BYTES];
    const assembly = isInstructionAt(draft, wordIndex)
      ? disassemble(word, byteAddress, draft)
      : String(word | 0);
    return { address: hex(byteAddress, 4), word: hex(word), assembly };
  });
  const isOneInstruction = wordIndexes.length === 1 && isInstructionAt(draft, wordIndexes[0]);
  // The body of a real instruction only repeats its encoding.
  const isPrimitive =
    macro.isLibrary && instructionsOf(draft.profile).some(({ name }) => name === macro.name);
  return {
    title: signatureOf(macro),
    ...describeMacro(edited, macro),
    definition: isPrimitive && isOneInstruction ? undefined : shortened(macro.text),
    expansion: words.length > 0 ? { words, more: wordIndexes.length - words.length } : undefined,
    encoding: isOneInstruction ? fieldsOf(imageWord(draft, wordIndexes[0]), draft) : undefined,
  };
}

function shortened(text: string): string {
  const lines = text
    .replace(/[ \t]+/g, (blanks) => (blanks.length > 4 || blanks.includes('\t') ? '  ' : blanks))
    .split('\n');
  return [
    ...lines.slice(0, DEFINITION_LINES_SHOWN),
    ...(lines.length > DEFINITION_LINES_SHOWN ? ['…'] : []),
  ].join('\n');
}

function fieldsOf(word: number, { profile }: Program): EncodedField[] {
  const instruction = decode(word, profile);
  const register = (name: string, number: number): EncodedField => ({
    name,
    bits: binary(number, 5),
    meaning: registerName(number),
  });
  const constant = constantOf(word);
  const countsWords = instruction?.kind === 'branch' || instruction?.kind === 'loadRelative';
  const rest =
    instruction?.kind === 'operate'
      ? [register('Rb', rbOf(word)), { name: 'unused', bits: binary(word, 11), meaning: '' }]
      : [
          {
            name: 'constant',
            bits: binary(word, 16),
            meaning: countsWords ? `${constant} words from the next` : String(constant),
          },
        ];
  return [
    { name: 'opcode', bits: binary(word >>> 26, 6), meaning: instruction?.name ?? 'illegal' },
    register('Rc', rcOf(word)),
    register('Ra', raOf(word)),
    ...rest,
  ];
}
