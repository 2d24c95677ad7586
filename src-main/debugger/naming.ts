// Puts the machine's numbers into the user's own terms: labels, lines and calls.
import { hex, wordIndexOf } from '../beta/architecture';
import type { Note, Place } from '../beta/diagnostic';
import type { Machine } from '../beta/machine/machine';
import { placeOfWord } from '../beta/program';
import type { Program } from '../beta/program';
import type { DebugExtension, ProcedureInfo } from './extension';

/** `table + 8` inside the image, and hex elsewhere. */
export function nameOfAddress({ labels, image }: Program, byteAddress: number): string {
  let nearest: [string, number] | undefined;
  for (const label of labels) if (label[1] <= byteAddress && label[1] > (nearest?.[1] ?? -1)) nearest = label;
  if (nearest?.[1] === byteAddress) return nearest[0];
  return nearest && byteAddress < image.length
    ? `${nearest[0]} + ${byteAddress - nearest[1]}`
    : hex(byteAddress, 1);
}

/** Small numbers read best in decimal; masks and return addresses in hex. */
export function formatValue(value: number): string {
  return Math.abs(value | 0) < 2 ** 20 ? String(value | 0) : hex(value);
}

export function procedureAt({ program, calls }: Machine, level: number): string {
  return calls ? nameOfAddress(program, 4 * calls.entryAt(level)) : '';
}

/** The extension's procedures that the program has, by the word index of their first instruction. */
export function proceduresByEntry(
  { labels }: Program,
  { procedures = new Map() }: DebugExtension,
): Map<number, ProcedureInfo & { label: string }> {
  return new Map(
    [...procedures].flatMap(([label, info]) => {
      const byteAddress = labels.get(label);
      return byteAddress === undefined ? [] : [[wordIndexOf(byteAddress), { ...info, label }]];
    }),
  );
}

export function callPlaceAt({ program, calls }: Machine, level: number): Place | undefined {
  return calls && placeOfWord(program, calls.returnWordAt(level) - 1);
}

/** Names the innermost call in progress, if there is one. */
export function callNotes(machine: Machine): Note[] {
  const level = (machine.calls?.recordedDepth ?? 0) - 1;
  if (level < 0) return [];
  return [
    {
      message: `In ${procedureAt(machine, level)}, at call depth ${machine.calls?.depth}, called from here`,
      place: callPlaceAt(machine, level),
    },
  ];
}

/** The line of the next instruction. When that has none, the innermost call that has, or the top of the program. */
export function nearestPlace(machine: Machine): Place {
  const { program } = machine;
  let place = placeOfWord(program, machine.pcWord);
  for (let level = (machine.calls?.recordedDepth ?? 0) - 1; !place && level >= 0; level--)
    place = callPlaceAt(machine, level);
  return place ?? placeOfWord(program, 0) ?? { file: program.sourceMap.files[0], line: 1, column: 1 };
}
