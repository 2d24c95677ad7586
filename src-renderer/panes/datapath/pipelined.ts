// Where the parts of the pipelined Beta are drawn, and what they carry in a cycle.
import { hex, registerName } from '../../../src-main/beta/architecture';
import type { Datapath } from '../../../src-main/protocol/debug';
import type { PipelineColumn, Stage } from '../../../src-main/protocol/timing';
import { box } from './diagram';
import type { DiagramPoint } from './diagram';

export const WIDTH = 900;
export const HEIGHT = 396;

/** Each stage lies between two of these. A pipeline register stands on each inner one. */
export const STAGE_EDGES = [0, 165, 420, 595, 755, WIDTH];

/** One cycle: its column of the diagram, and the instruction in each stage that holds one. */
export interface Cycle extends Partial<Record<Stage, Datapath>> {
  column: PipelineColumn;
  fetchPc: number;
}

interface Drawn {
  route: string;
  isActive(cycle: Cycle): boolean;
}

const has = (value: unknown): boolean => value !== null && value !== undefined;
const usesMemory = (path?: Datapath): boolean => path?.kind === 'load' || path?.kind === 'store';
const writes = (path?: Datapath): boolean => has(path?.writeData) && path?.writeRegister !== 31;
/** What an instruction hands on from ALU: its result, its address, or the PC + 4 that it links. */
const resultOf = (path?: Datapath): number | null =>
  path?.aluResult ?? (writes(path) ? (path?.writeData ?? null) : null);
/** Null while RF stalls, as it then hands on nothing. */
const readOf = ({ RF, column }: Cycle, port: number): number | null =>
  column.stall ? null : ((port === 0 ? RF?.readData1 : RF?.readData2) ?? null);
const sourceOf = ({ column }: Cycle, port: number): Stage | undefined =>
  column.bypasses.find((bypass) => bypass.port === port)?.stage;
const redirects = ({ RF, column }: Cycle): boolean =>
  !column.stall && !!RF && RF.signals.PCSEL > 0 && RF.kind !== 'interrupt';

/** The height of each bypass multiplexer's first input, which comes from the register file. */
const PORT_HEIGHTS = [123, 203];
/** Where each bypass path starts and runs, up to the foot of its lane. */
const BYPASSES: [Stage, string][] = [
  ['ALU', 'M575 181V296H300'],
  ['MEM', 'M740 120V322H290'],
  ['WB', 'M850 160V348H280'],
];

// prettier-ignore
export const PARTS: (Drawn & { title: string[]; titleAt: DiagramPoint })[] = [
  { title: ['PC'], route: box(22, 88, 112, 48), titleAt: [78, 106], isActive: () => true },
  { title: ['Instruction', 'memory'], route: box(22, 170, 112, 64), titleAt: [78, 198], isActive: () => true },
  { title: ['Register', 'file'], route: box(184, 104, 78, 146), titleAt: [223, 172], isActive: (cycle) => !!cycle.RF || writes(cycle.WB) },
  ...PORT_HEIGHTS.map((y, port) => ({ title: [], route: `M314 ${y - 12}l16 8v44l-16 8z`, titleAt: [0, 0] as DiagramPoint, isActive: (cycle: Cycle) => has(readOf(cycle, port)) })),
  { title: ['ALU'], route: 'M514 116l46 36v58l-46 36v-54l11 -11l-11 -11z', titleAt: [543, 186], isActive: ({ ALU }) => has(ALU?.aluResult) },
  { title: ['Data', 'memory'], route: box(636, 160, 84, 76), titleAt: [678, 194], isActive: ({ MEM }) => usesMemory(MEM) },
  { title: [], route: 'M790 104l16 10v92l-16 10z', titleAt: [0, 0], isActive: ({ WB }) => writes(WB) },
];

// prettier-ignore
export const WIRES: (Drawn & { name: string })[] = [
  { name: 'pc', route: 'M78 136V170', isActive: () => true },
  { name: 'instruction', route: 'M134 202H160', isActive: ({ column }) => !column.stall },
  { name: 'fields', route: 'M170 202H184', isActive: ({ RF }) => !!RF },
  { name: 'target', route: 'M223 104V72H78V88', isActive: redirects },
  ...PORT_HEIGHTS.flatMap((y, port) => [
    { name: `read-${port}`, route: `M262 ${y}H314`, isActive: (cycle: Cycle) => has(readOf(cycle, port)) && !sourceOf(cycle, port) },
    ...BYPASSES.map(([stage, start], lane) => ({ name: `bypass-${stage}-${port}`, route: `${start}V${y + 36 - 12 * lane}H314`, isActive: (cycle: Cycle) => sourceOf(cycle, port) === stage })),
    { name: `operand-${port}`, route: `M330 ${y + 18}H415`, isActive: (cycle: Cycle) => has(readOf(cycle, port)) },
    { name: `alu-${port}`, route: `M425 ${y + 18}H514`, isActive: ({ ALU }: Cycle) => has(port === 0 ? ALU?.aluA : ALU?.aluB) },
  ]),
  { name: 'alu-result', route: 'M560 181H590', isActive: ({ ALU }) => has(resultOf(ALU)) },
  { name: 'address', route: 'M600 181H636', isActive: ({ MEM }) => usesMemory(MEM) },
  { name: 'passed-result', route: 'M600 181H615V120H750', isActive: ({ MEM }) => writes(MEM) && !usesMemory(MEM) },
  { name: 'result', route: 'M760 120H790', isActive: ({ WB }) => writes(WB) && !usesMemory(WB) },
  { name: 'loaded', route: 'M678 236V282H775V200H790', isActive: ({ WB }) => WB?.kind === 'load' },
  { name: 'write-back', route: 'M806 160H850V376H223V250', isActive: ({ WB }) => writes(WB) },
];

export const CAPTIONS: [string, DiagramPoint][] = [
  ['bypass from ALU', [490, 291]],
  ['bypass from MEM', [490, 317]],
  ['bypass from WB', [490, 343]],
  ['write back', [490, 371]],
];

/** The values in flight, as texts to centre on a point. */
export function valuesOf(cycle: Cycle, format: (word: number) => string): [string, DiagramPoint][] {
  const { RF, ALU, MEM, WB } = cycle;
  const shown = (
    value: number | null | undefined,
    at: DiagramPoint,
    before = '',
  ): [string, DiagramPoint][] => (typeof value === 'number' ? [[before + format(value), at]] : []);
  return [
    [hex(cycle.fetchPc), [78, 126]],
    ...(RF && redirects(cycle) ? [[`to ${hex(RF.nextPc, 1)}`, [290, 82]] as [string, DiagramPoint]] : []),
    ...PORT_HEIGHTS.flatMap((y, port) => shown(readOf(cycle, port), [373, y + 11])),
    ...shown(ALU?.aluA, [469, 134]),
    ...shown(ALU?.aluB, [469, 214]),
    ...shown(resultOf(ALU), [520, 268], '= '),
    ...shown(resultOf(MEM), [678, usesMemory(MEM) ? 152 : 112], usesMemory(MEM) ? 'at ' : ''),
    ...shown(MEM?.kind === 'store' ? MEM.readData2 : null, [678, 229]),
    ...shown(writes(WB) ? WB?.writeData : null, [828, 92], `${registerName(WB?.writeRegister ?? 0)} ← `),
  ];
}
