// The wires of the diagram: where each runs, when it matters, and what it carries.
import { registerName } from '../../../src-main/beta/architecture';
import type { Datapath } from '../../../src-main/protocol/debug';
import type { DiagramPoint, Signal } from './diagram';

type PathTest = (path: Datapath) => boolean;

interface Wire {
  name: string;
  /** An SVG path from its source to its arrowhead. Wires from one source share their first stretch. */
  route: string;
  isActive: PathTest;
  /** The places where it branches off another wire. */
  joints?: DiagramPoint[];
  /** Written beside it while it is active. A number is a word. */
  value?: [at: DiagramPoint, read: (path: Datapath) => number | string | null];
}

const selects =
  (signal: Signal, input: number): PathTest =>
  (path) =>
    path.signals[signal] === input;
const has =
  (wire: keyof Datapath): PathTest =>
  (path) =>
    path[wire] !== null;
const always: PathTest = () => true;
const isFetched: PathTest = ({ kind }) => kind !== 'interrupt';
const field = (name: 'ra' | 'rb' | 'rc') => (path: Datapath) => registerName(path.fields[name]);

// prettier-ignore
export const WIRES: Wire[] = [
  { name: 'next PC', route: 'M76 121H92', isActive: always },
  { name: 'PC to memory', route: 'M136 143V215', isActive: isFetched },
  { name: 'PC to adder', route: 'M180 121H190V75H208', isActive: always },
  { name: 'PC + 4 to PC', route: 'M240 75H256V42H42V81H58', isActive: selects('PCSEL', 0), joints: [[256, 75], [256, 42]], value: [[100, 57], (path) => path.pcPlus4] },
  { name: 'PC + 4 to adder', route: 'M240 75H300', isActive: has('branchTarget') },
  { name: 'PC + 4 to register', route: 'M240 75H256V42H754V130H786', isActive: selects('WDSEL', 0), value: [[560, 57], (path) => path.pcPlus4] },
  { name: 'branch target to PC', route: 'M332 86H352V28H32V101H58', isActive: selects('PCSEL', 1), joints: [[352, 86]], value: [[262, 23], (path) => path.branchTarget] },
  { name: 'branch target to ALU', route: 'M332 86H484V185H516', isActive: selects('ASEL', 1), value: [[490, 120], (path) => path.branchTarget] },
  { name: 'jump target', route: 'M404 205H412V8H22V121H58', isActive: selects('PCSEL', 2), joints: [[412, 205]], value: [[418, 199], (path) => path.readData1] },
  { name: 'trap vector', route: 'M41 141H58', isActive: selects('PCSEL', 3) },
  { name: 'interrupt vector', route: 'M41 161H58', isActive: selects('PCSEL', 4) },

  { name: 'opcode', route: 'M162 250H178V353H162', isActive: isFetched, joints: [[178, 250], [178, 353]] },
  { name: 'branch offset', route: 'M162 250H178V166H280V97H300', isActive: has('branchTarget'), value: [[200, 160], (path) => String(4 * path.fields.constant)] },
  { name: 'Ra', route: 'M162 250H178V200H300', isActive: has('readData1'), joints: [[178, 200]], value: [[212, 195], field('ra')] },
  { name: 'Rb', route: 'M162 250H178V230H248', isActive: selects('RA2SEL', 0), joints: [[178, 230]], value: [[212, 225], field('rb')] },
  { name: 'Rc to read', route: 'M162 250H248', isActive: selects('RA2SEL', 1), value: [[212, 245], field('rc')] },
  { name: 'Rc to write', route: 'M162 250H178V306H248', isActive: selects('WASEL', 0), joints: [[178, 306]], value: [[212, 301], field('rc')] },
  { name: 'XP', route: 'M229 326H248', isActive: selects('WASEL', 1) },
  { name: 'constant', route: 'M162 250H178V372H500V300H516', isActive: selects('BSEL', 1), value: [[416, 366], (path) => String(path.fields.constant)] },
  { name: 'second register', route: 'M266 240H300', isActive: has('readData2') },
  { name: 'register to write', route: 'M266 316H300', isActive: has('writeRegister') },

  { name: 'first operand', route: 'M404 205H516', isActive: selects('ASEL', 0), value: [[418, 199], (path) => path.readData1] },
  { name: 'zero test', route: 'M404 205H412V234H428', isActive: has('z'), value: [[418, 199], (path) => path.readData1] },
  { name: 'second operand', route: 'M404 280H516', isActive: selects('BSEL', 0), value: [[410, 274], (path) => path.readData2] },
  { name: 'word to store', route: 'M404 280H484V340H668', isActive: selects('WR', 1), joints: [[484, 280]], value: [[410, 274], (path) => path.readData2] },
  { name: 'ALU input A', route: 'M534 195H562', isActive: has('aluA') },
  { name: 'ALU input B', route: 'M534 290H562', isActive: has('aluB') },
  { name: 'address', route: 'M630 242H668', isActive: ({ kind }) => kind === 'load' || kind === 'store', value: [[674, 263], (path) => path.aluResult] },
  { name: 'ALU result', route: 'M630 242H644V160H786', isActive: selects('WDSEL', 1), joints: [[644, 242]], value: [[650, 154], (path) => path.aluResult] },
  { name: 'loaded word', route: 'M714 225V190H786', isActive: selects('WDSEL', 2), value: [[702, 184], (path) => path.memoryData] },
  { name: 'word to write', route: 'M804 160H818V394H352V345', isActive: has('writeData'), value: [[600, 388], (path) => path.writeData] },
];
