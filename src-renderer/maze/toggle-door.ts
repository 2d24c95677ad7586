import { doorState, mazeBytes } from '../../src-main/maze/decode';
import type { Door } from '../../src-main/maze/doors';
import { withDoor } from '../../src-main/maze/word-bits';
import { wordIn } from '../pane-kit/machine-state';
import { api } from '../api/api';
import { useMachineStore } from '../stores/machine';
import { useMazeStore } from './store';

/** Opens a door in the machine's real memory, or closes it if it is open. */
export async function toggleDoor(door: Door): Promise<void> {
  const machine = useMachineStore();
  await api.debug.pause();
  const frame = await machine.freshFrame();
  const isOpen = doorState(mazeBytes(frame.memory[0], useMazeStore().location?.mazeAddress), door) === 'open';
  await Promise.all(
    door.addresses.map((byteAddress) =>
      api.debug.setWord({
        byteAddress,
        value: withDoor(wordIn(frame, byteAddress) ?? 0, door, isOpen ? 'closed' : 'open'),
      }),
    ),
  );
}
