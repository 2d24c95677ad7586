// Lays the stack out as rows, with the newest word at the top and a heading above each call's words.
import type { StackFrame, StackView } from '../../../src-main/protocol/debug';

/** The words from `low` up to, but without, `high`. Those below the first call shown belong to none. */
interface CallSection {
  call: StackFrame | undefined;
  depth: number;
  low: number;
  high: number;
  firstRow: number;
}

type StackRow =
  | { kind: 'heading'; call: StackFrame | undefined; depth: number }
  | { kind: 'slot'; byteAddress: number; name: string; isArgument: boolean };

export class StackRows {
  readonly count: number;
  private readonly sections: CallSection[] = [];

  /** The first row after the first heading is the free word at SP. */
  constructor({ baseAddress, bytes, frames, hiddenFrames }: StackView, callsOnly: boolean) {
    let high = baseAddress + bytes.length + 4;
    let firstRow = 0;
    for (let index = frames.length - 1; index >= -1; index--) {
      const call: StackFrame | undefined = frames[index];
      const start = call ? call.entrySp - 4 * call.argumentNames.length : baseAddress;
      // A program that unbalances the stack makes calls overlap, or reach past SP.
      const low = Math.max(baseAddress, Math.min(start, high) & ~3);
      this.sections.push({ call, depth: hiddenFrames + index + 1, low, high, firstRow });
      firstRow += 1 + (callsOnly ? 0 : (high - low) >> 2);
      high = low;
    }
    this.count = firstRow;
  }

  at(row: number): StackRow {
    const { call, depth, high, firstRow } =
      this.sections.findLast((section) => section.firstRow <= row) ?? this.sections[0];
    if (row === firstRow) return { kind: 'heading', call, depth };
    const byteAddress = high - 4 * (row - firstRow);
    const index = call ? (byteAddress - call.entrySp) >> 2 : 0;
    const name = index < 0 ? call?.argumentNames[-index - 1] : call?.savedNames[index];
    return { kind: 'slot', byteAddress, name: name ?? '', isArgument: index < 0 };
  }

  /** Undefined for a word that is not on the stack. */
  rowOf(byteAddress: number): number | undefined {
    const section = this.sections.find(({ low, high }) => byteAddress >= low && byteAddress < high);
    return section && section.firstRow + ((section.high - byteAddress) >> 2);
  }
}
