import { hex, LP, R31, registerName, XP } from './architecture';
import { constantOf, decode, raOf, rbOf, rcOf, relativeTarget } from './instructions';
import { segmentAt, type Program } from './program';

const LABELS_BY_ADDRESS = new WeakMap<Program['labels'], Map<number, string>>();

/** The first label defined at an address. */
function labelAt({ labels }: Program, byteAddress: number): string | undefined {
  if (!LABELS_BY_ADDRESS.has(labels))
    LABELS_BY_ADDRESS.set(labels, new Map([...labels].reverse().map(([name, address]) => [address, name])));
  return LABELS_BY_ADDRESS.get(labels)?.get(byteAddress);
}

/**
 * One word as assembly, in the shorthand that students write (MOVE, BR, CALL, RTN) where one fits.
 * `byteAddress` is physical. In a segment, addresses and labels are shown as its source has them.
 */
export function disassemble(word: number, byteAddress: number, program: Program): string {
  const instruction = decode(word, program.profile);
  if (!instruction) return `LONG(${hex(word)})`;
  const [a, b, c] = [raOf(word), rbOf(word), rcOf(word)];
  const [ra, rb, rc] = [a, b, c].map(registerName);
  const constant = constantOf(word);
  const targetAddress = relativeTarget(byteAddress, word) & 0x7fffffff;
  const segment = segmentAt(program, byteAddress & 0x7fffffff);
  const base = segment?.baseAddress ?? 0;
  const nameOf = (address: number): string | undefined =>
    address < 0
      ? undefined
      : labelAt(program, base + address)?.replace(segment ? `${segment.name}.` : '', '');
  const target = nameOf(targetAddress - base) ?? hex(targetAddress - base, 1);
  const link = c === R31 ? [] : [rc];
  const call = (name: string, ...operands: (string | number)[]): string => `${name}(${operands.join(', ')})`;
  const { name } = instruction;

  switch (instruction.kind) {
    case 'operate':
      return name === 'ADD' && b === R31 ? call('MOVE', ra, rc) : call(name, ra, rb, rc);
    case 'operateConstant':
      return name === 'ADDC' && a === R31 ? call('CMOVE', constant, rc) : call(name, ra, constant, rc);
    case 'load':
      return a === R31 ? call(name, nameOf(constant) ?? constant, rc) : call(name, ra, constant, rc);
    case 'store':
      return a === R31 ? call(name, rc, nameOf(constant) ?? constant) : call(name, rc, constant, ra);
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
