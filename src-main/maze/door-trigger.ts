import { wordIndexOf } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import { noWatches, Watch } from '../beta/machine/observer';
import { doorState, mazeBytes } from './decode';
import { DOORS } from './doors';
import { MAZE_WORDS } from './layout';
import type { Trigger } from '../debugger/triggers/trigger';

/** The store that finishes opening a door, or that changes a wall where there is none, as a wrong mask does. */
export function doorOpening(machine: Machine, mazeAddress: number): Trigger {
  const firstWord = wordIndexOf(mazeAddress);
  const watches = noWatches().fill(Watch.Store, firstWord, firstWord + MAZE_WORDS);
  return (hit) => ({
    watches,
    beforeStore(wordIndex, value) {
      const changedBits = machine.memory[wordIndex] ^ value;
      if (changedBits === 0) return false;
      const mazeWord = wordIndex - firstWord;
      const touched = DOORS.filter(
        ({ words, mask }) => (changedBits & ~mask) !== 0 && words.includes(mazeWord),
      );
      const after = mazeBytes(machine.bytes, mazeAddress).slice();
      new Int32Array(after.buffer)[mazeWord] = value;
      const opened = touched.find((door) => doorState(after, door) === 'open');
      if (opened)
        return hit(
          'arrival',
          () => `Opened the door between cells ${opened.cells[0]} and ${opened.cells[1]}.`,
        );
      return (
        touched.length === 0 && hit('arrival', () => 'This store changed a wall where there is no door.')
      );
    },
  });
}
