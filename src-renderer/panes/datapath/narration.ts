import { registerName } from '../../../src-main/beta/architecture';
import type { Datapath } from '../../../src-main/protocol/debug';

/** What the instruction will do, in a sentence. */
export function narrate(path: Datapath, format: (word: number | null) => string): string {
  const written = `${registerName(path.writeRegister ?? 0)} gets ${format(path.writeData)}`;
  const link = path.writeRegister === 31 ? '' : `, and ${written}`;
  const next = `the PC becomes ${format(path.nextPc)}`;
  switch (path.kind) {
    case 'operate':
      return `The ALU applies ${path.signals.ALUFN} to ${format(path.aluA)} and ${format(path.aluB)}, and ${written}.`;
    case 'load':
      return `Memory is read at ${format(path.aluResult)}, and ${written}.`;
    case 'store':
      return `Memory at ${format(path.aluResult)} gets ${format(path.readData2)}.`;
    case 'branch':
      return `The branch is ${path.signals.PCSEL === 1 ? 'taken' : 'not taken'}: ${next}${link}.`;
    case 'jump':
      return `A jump: ${next}${link}.`;
    case 'trap':
      return `This instruction traps: ${next}${link}.`;
    case 'interrupt':
      return `An interrupt takes this instruction's place: ${next}${link}.`;
    case 'privileged':
      return 'A privileged instruction does its work outside this datapath.';
  }
}
