// Where the parts of the single-cycle Beta are drawn, in the units of the SVG's view box.
import type { Datapath } from '../../../src-main/protocol/debug';

export const WIDTH = 830;
export const HEIGHT = 404;

export type Signal = keyof Datapath['signals'];
export type DiagramPoint = [x: number, y: number];

interface Mux {
  signal: Signal;
  x: number;
  /** The height of each input, by the signal's value that selects it. */
  inputs: number[];
  /** Where the signal and its value are written. */
  labelAt: DiagramPoint;
}

export const MUX_WIDTH = 18;

export const MUXES: Mux[] = [
  { signal: 'PCSEL', x: 58, inputs: [81, 101, 121, 141, 161], labelAt: [62, 194] },
  { signal: 'RA2SEL', x: 248, inputs: [230, 250], labelAt: [246, 281] },
  { signal: 'WASEL', x: 248, inputs: [306, 326], labelAt: [246, 355] },
  { signal: 'ASEL', x: 516, inputs: [205, 185], labelAt: [522, 165] },
  { signal: 'BSEL', x: 516, inputs: [280, 300], labelAt: [522, 259] },
  { signal: 'WDSEL', x: 786, inputs: [130, 160, 190], labelAt: [792, 108] },
];

interface CircuitBlock {
  title: string[];
  outline: string;
  /** The middle of the title's first line. */
  titleAt: DiagramPoint;
  isActive(path: Datapath): boolean;
  /** The control signal that is written inside it. */
  signal?: [Signal, DiagramPoint];
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;
const always = (): boolean => true;

// prettier-ignore
export const BLOCKS: CircuitBlock[] = [
  { title: ['PC'], outline: box(92, 99, 88, 44), titleAt: [136, 116], isActive: always },
  { title: ['+4'], outline: box(208, 62, 32, 26), titleAt: [224, 80], isActive: always },
  { title: ['+'], outline: box(300, 62, 32, 48), titleAt: [316, 91], isActive: (path) => path.branchTarget !== null },
  { title: ['Instruction', 'memory'], outline: box(44, 215, 118, 70), titleAt: [103, 236], isActive: (path) => path.kind !== 'interrupt' },
  { title: ['Control logic'], outline: box(44, 322, 118, 62), titleAt: [103, 342], isActive: always },
  { title: ['Register file'], outline: box(300, 180, 104, 165), titleAt: [352, 265], isActive: (path) => path.readData1 !== null || path.signals.WERF === 1, signal: ['WERF', [352, 303]] },
  { title: ['ALU'], outline: 'M562 168l68 40v68l-68 40v-62l14 -12l-14 -12z', titleAt: [602, 246], isActive: (path) => path.aluResult !== null, signal: ['ALUFN', [610, 327]] },
  { title: ['Data', 'memory'], outline: box(668, 225, 92, 130), titleAt: [714, 288], isActive: (path) => path.kind === 'load' || path.kind === 'store', signal: ['WR', [714, 322]] },
];

/** The names of ports and wires. */
// prettier-ignore
export const CAPTIONS: [text: string, at: DiagramPoint, anchor: 'start' | 'middle' | 'end'][] = [
  ['RA1', [305, 204], 'start'], ['RA2', [305, 244], 'start'], ['WA', [305, 320], 'start'],
  ['RD1', [399, 209], 'end'], ['RD2', [399, 284], 'end'], ['WD', [352, 339], 'middle'],
  ['Adr', [673, 246], 'start'], ['WD', [673, 344], 'start'], ['RD', [714, 240], 'middle'],
  ['A', [567, 199], 'start'], ['B', [567, 294], 'start'],
  ['ILLOP', [38, 145], 'end'], ['XAdr', [38, 165], 'end'], ['XP', [226, 330], 'end'],
  ['Ra', [186, 195], 'start'], ['Rb', [186, 225], 'start'], ['Rc', [186, 245], 'start'], ['Rc', [186, 301], 'start'],
  ['constant', [360, 366], 'start'], ['JT', [418, 30], 'start'], ['PC + 4', [752, 37], 'end'], ['4 × constant', [274, 126], 'end'],
];

/** A trapezium around a multiplexer's inputs. */
export function outlineOf({ x, inputs }: Mux): string {
  const [top, bottom] = [Math.min(...inputs) - 15, Math.max(...inputs) + 15];
  return `M${x} ${top}l${MUX_WIDTH} 8V${bottom - 8}L${x} ${bottom}z`;
}
