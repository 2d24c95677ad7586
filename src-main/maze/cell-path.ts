import type { StackView } from '../debugger/frame';
import { isCell } from './layout';

/** The `curr_cell` of each call in progress that has one, outermost first. The last is the current cell. */
export function cellPathOf({ frames }: StackView): number[] {
  return frames
    .map(({ argumentNames, argumentValues }) => argumentValues[argumentNames.indexOf('curr_cell')])
    .filter(isCell);
}
