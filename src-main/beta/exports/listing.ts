import { WORD_BYTES } from '../architecture';
import type { ReadSource } from '../assembler/sources';
import { disassemble } from '../disassembler';
import { imageWords, placeOfWord, WordKind, type Program } from '../program';

const digits = (value: number, count: number): string => (value >>> 0).toString(16).padStart(count, '0');

function row(address: string, word: string, meaning: string, source = ''): string {
  return `${address.padEnd(9)}${word.padEnd(10)}${meaning.padEnd(29)} ${source}`.trimEnd();
}

/** Each word with its address and meaning, beside the source line that placed it; then the labels by name. */
export function listing(program: Program, readSource: ReadSource): string[] {
  const { labels, wordKinds, sourceMap } = program;
  const sources = new Map(sourceMap.files.map((file) => [file, (readSource(file) ?? '').split(/\r\n?|\n/)]));
  const labelsByWord = new Map<number, string[]>();
  for (const [name, byteAddress] of labels) {
    const names = labelsByWord.get(byteAddress >> 2) ?? [];
    names.push(`${name}:`);
    labelsByWord.set(byteAddress >> 2, names);
  }

  const words = imageWords(program);
  const lines = [row('Address', 'Word', 'Meaning', 'Source')];
  let previousSource = '';
  for (let wordIndex = 0; wordIndex < words.length; wordIndex++) {
    const byteAddress = wordIndex * WORD_BYTES;
    const address = digits(byteAddress, 5);
    if (labelsByWord.has(wordIndex)) lines.push('', (labelsByWord.get(wordIndex) as string[]).join('\n'));
    const place = placeOfWord(program, wordIndex);
    if (!place) {
      const first = wordIndex;
      while (wordKinds[wordIndex + 1] === WordKind.Reserved && !labelsByWord.has(wordIndex + 1)) wordIndex++;
      const count = wordIndex - first + 1;
      lines.push(row(address, '', `${count} reserved word${count === 1 ? '' : 's'}`));
      continue;
    }
    const word = words[wordIndex];
    const isInstruction = wordKinds[wordIndex] === WordKind.Instruction;
    const meaning = isInstruction ? disassemble(word, byteAddress, program) : String(word | 0);
    const source = `${place.file}:${place.line}`;
    const quoted =
      source === previousSource ? '' : `${source}  ${sources.get(place.file)?.[place.line - 1]?.trim()}`;
    previousSource = source;
    lines.push(row(address, digits(word, 8), meaning, quoted));
  }

  const index = [...labels.keys()].sort().map((name) => row(digits(labels.get(name) as number, 5), name, ''));
  return index.length > 0 ? [...lines, '', 'Labels', ...index] : lines;
}
