import { doorState, mazeBytes } from '../../src-main/maze/decode';
import { DOOR_SHAPES, type Door } from '../../src-main/maze/doors';
import { wordIn } from '../lab/machine-state';
import { api } from '../shared/api';
import { useMachineStore } from '../stores/machine';

/** The bits of each of a door's words that are set while it is closed. */
export function doorBits({ side, byte }: Door): number {
  const { closedByte, openByte } = DOOR_SHAPES[side];
  return ((closedByte ^ openByte) << (8 * byte)) >>> 0;
}

/** Opens a door in the machine's real memory, or closes it if it is open. */
export async function toggleDoor(door: Door): Promise<void> {
  const machine = useMachineStore();
  await api.debug.pause();
  const frame = await api.debug.frame({ seenRevision: -1 });
  const isOpen = doorState(mazeBytes(frame.view, machine.maze?.mazeAddress), door) === 'open';
  await Promise.all(
    door.addresses.map((byteAddress) => {
      const word = wordIn(frame, byteAddress) ?? 0;
      return api.debug.setWord({ byteAddress, value: isOpen ? word | doorBits(door) : word & ~doorBits(door) });
    }),
  );
}
