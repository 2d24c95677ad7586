import { wordIndexOf } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import { Refusal } from '../base/refusal';
import type { Input } from '../debugger/history/inputs';
import { withDoor } from '../maze/word-bits';
import type { Edit } from './actions';
import { doorOf, targetOf, valueOf } from './values';

/** The inputs that carry out an edit on the machine as it stands. */
export function inputsOf(edit: Edit, machine: Machine): Input[] {
  switch (edit.kind) {
    case 'set': {
      const target = targetOf(edit.target, machine);
      if (target.kind === 'element')
        throw new Refusal('Set a register or [ADDRESS]. A cell changes with "open door".');
      return [{ ...target, value: valueOf(edit.value, machine) }];
    }
    case 'type':
      if (!machine.program.options.tty)
        throw new Refusal('The program takes no keys: it has no ".options tty".');
      return [{ kind: 'keys', text: edit.text }];
    default: {
      const door = doorOf(edit.cells, machine);
      return door.addresses.map((byteAddress) => {
        const word = machine.memory[wordIndexOf(byteAddress)];
        return {
          kind: 'word',
          byteAddress,
          value: withDoor(word, door, edit.kind === 'open' ? 'open' : 'closed'),
        };
      });
    }
  }
}
