import type { Diagnostic, Place } from '../beta/diagnostic';
import { placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';

/** Moves what was found in one program to its lines in another, which has the same words from an edited text. */
export function relocate<Found extends Diagnostic>(found: Found, before: Program, after: Program): Found {
  const { files, fileIndexes, lines, columns } = before.sourceMap;
  function moved({ file, line, column }: Place): Place | undefined {
    const isThere = (wordLine: number, word: number): boolean =>
      wordLine === line && columns[word] === column && files[fileIndexes[word]] === file;
    return placeOfWord(after, lines.findIndex(isThere));
  }
  const notes = found.notes?.map((note) => ({ ...note, place: note.place && moved(note.place) }));
  return { ...found, ...moved(found), notes };
}
