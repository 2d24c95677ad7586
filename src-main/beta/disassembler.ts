import { hex, LP, R31, registerName, XP } from './architecture';
import { constantOf, decode, raOf, rbOf, rcOf, relativeTarget } from './instructions';

/** Gives the label at an address, if there is one. */
export type LabelAt = (byteAddress: number) => string | undefined;

/** The first label defined at each address. */
export function labelFinder(labels: Map<string, number>): LabelAt {
  const byAddress = new Map([...labels].reverse().map(([name, byteAddress]) => [byteAddress, name]));
  return (byteAddress) => byAddress.get(byteAddress);
}

/** One word as assembly, in the shorthand that students write (MOVE, BR, CALL, RTN) where one fits. */
export function disassemble(word: number, byteAddress: number, labelAt: LabelAt = () => undefined): string {
  const instruction = decode(word);
  if (!instruction) return `LONG(${hex(word)})`;
  const [a, b, c] = [raOf(word), rbOf(word), rcOf(word)];
  const [ra, rb, rc] = [a, b, c].map(registerName);
  const constant = constantOf(word);
  const targetAddress = relativeTarget(byteAddress, word) & 0x7fffffff;
  const target = labelAt(targetAddress) ?? hex(targetAddress, 1);
  const link = c === R31 ? [] : [rc];
  const call = (name: string, ...operands: (string | number)[]): string => `${name}(${operands.join(', ')})`;
  const { name } = instruction;

  switch (instruction.kind) {
    case 'operate':
      return name === 'ADD' && b === R31 ? call('MOVE', ra, rc) : call(name, ra, rb, rc);
    case 'operateConstant':
      return name === 'ADDC' && a === R31 ? call('CMOVE', constant, rc) : call(name, ra, constant, rc);
    case 'load':
      return a === R31 ? call(name, labelAt(constant) ?? constant, rc) : call(name, ra, constant, rc);
    case 'store':
      return a === R31 ? call(name, rc, labelAt(constant) ?? constant) : call(name, rc, constant, ra);
    case 'loadRelative':
      return call(name, target, rc);
    case 'jump':
      if (c === R31 && (a === LP || a === XP)) return call(a === LP ? 'RTN' : 'XRTN');
      return call(name, ra, ...link);
    case 'branch':
      if (name === 'BEQ' && a === R31) return c === LP ? call('CALL', target) : call('BR', target, ...link);
      return call(name, ra, target, ...link);
    case 'trap':
      return call(name, constant);
    case 'privileged':
      return call(name);
  }
}
