import type { Diagnostic, Place } from '../beta/diagnostic';
import { placeOfWord, wordsPlacedAt } from '../beta/program';
import type { Program } from '../beta/program';

/** Moves what was found in one program to its lines in another, which has the same words from an edited text. */
export function relocate<Found extends Diagnostic>(found: Found, before: Program, after: Program): Found {
  const moved = (place: Place): Place | undefined => placeOfWord(after, wordsPlacedAt(before, place)[0]);
  const notes = found.notes?.map((note) => ({ ...note, place: note.place && moved(note.place) }));
  return { ...found, ...moved(found), notes };
}
