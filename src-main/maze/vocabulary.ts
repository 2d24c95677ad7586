// What walkthroughs can say of a maze: its doors, its cells, and whether it is perfect.
import { Refusal } from '../base/refusal';
import { wordIndexOf } from '../beta/architecture';
import type { Machine } from '../beta/machine/machine';
import { writeTo } from '../debugger/triggers/writes';
import type { PlainClaim } from '../script/claims';
import { bothWays } from '../script/events';
import type { MachineEvent } from '../script/events';
import { compileWord } from '../script/expression';
import type { Formula } from '../script/expression';
import type { Perform } from '../script/interpreter';
import { compileRanges } from '../script/targets';
import type { ExpectedWord, Marks, Vocabulary } from '../script/vocabulary';
import { mazeExtension } from './debug-extension';
import { doorState, mazeBytes } from './decode';
import { diagnose } from './diagnosis';
import type { Diagnosis } from './diagnosis';
import { doorOpening } from './door-trigger';
import { doorBetween, isDoor } from './doors';
import type { Door } from './doors';
import { CELL_COUNT, isCell, locateMaze } from './layout';
import { judgeMask } from './mask-practice';
import { withDoor } from './word-bits';

/** What a walkthrough's step marks in the maze's panes. */
export type MazeMarks = {
  cells?: number[];
  door?: [number, number];
  path?: [number, number];
  tool?: 'door' | 'path';
};

type Marking = (earlier: MazeMarks) => Formula<Marks>;

// prettier-ignore
export const MAZE_VOCABULARY: Vocabulary = {
  panes: ['visited', 'mask'],
  steps: [
    ['open door CELL, CELL', /^open door ([^,]+),([^,]+)$/, (a, b) => setDoor(compileDoor(a, b), 'open')],
    ['close door CELL, CELL', /^close door ([^,]+),([^,]+)$/, (a, b) => setDoor(compileDoor(a, b), 'closed')],
  ],
  events: [
    ['a door', /^a door$/, () => ({ ...bothWays(({ machine }) => doorOpening(machine, mazeAddressOf(machine))), stopsAfter: true })],
    ['a write of cell NUMBER', /^a write of cell (.+)$/, writeOfCell],
  ],
  claims: [
    ['the maze is perfect', /^the maze is perfect$/, () => ofMaze(({ isPerfect }) => isPerfect)],
    ['the maze has a cycle', /^the maze has a cycle$/, () => ofMaze(({ cycles }) => cycles.length > 0)],
    ['the maze has cut-off cells', /^the maze has cut-off cells$/, () => ofMaze(({ regions }) => regions.length > 1)],
    ['door CELL, CELL is open', /^door ([^,]+),([^,]+) is (open|closed)$/, doorIs],
  ],
  marks: [
    ['spotlight cells LIST', /^spotlight cells? (.+)$/, markCells],
    ['spotlight door CELL, CELL', /^spotlight door ([^,]+),([^,]+)$/, markDoor],
    ['spotlight path CELL, CELL', /^spotlight path ([^,]+),([^,]+)$/, markPath],
    ['tool door', /^tool door$/, () => () => () => ({ tool: 'door' })],
    ['tool path', /^tool path$/, () => () => () => ({ tool: 'path' })],
  ],
  answers: [['expect mask CELL, CELL', /^expect mask ([^,]+),([^,]+)$/, expectMask]],
};

function mazeAddressOf({ program }: Machine): number {
  const maze = locateMaze(program.labels);
  if (!maze) throw new Refusal('This needs a maze, and the program has no labels maze__ and visited__.');
  return maze.mazeAddress;
}

const bytesOf = (machine: Machine): Uint8Array => mazeBytes(machine.bytes, mazeAddressOf(machine));

function compileCell(text: string): Formula<number> {
  const number = compileWord(text);
  return (scope) => {
    mazeAddressOf(scope.machine);
    const cell = number(scope);
    if (!isCell(cell)) throw new Refusal(`There is no cell ${cell}: they go from 0 to ${CELL_COUNT - 1}.`);
    return cell;
  };
}

function compileDoor(...texts: [string, string]): Formula<Door> {
  const [a, b] = texts.map(compileCell);
  return (scope) => {
    const door = doorBetween(a(scope), b(scope), mazeAddressOf(scope.machine));
    if (!isDoor(door)) throw new Refusal(door.reason);
    return door;
  };
}

function setDoor(formula: Formula<Door>, state: 'open' | 'closed'): Perform {
  return (interpreter) => {
    const { machine, runner } = interpreter;
    const door = formula(interpreter);
    for (const byteAddress of door.addresses)
      runner.input({
        kind: 'word',
        byteAddress,
        value: withDoor(machine.memory[wordIndexOf(byteAddress)], door, state),
      });
  };
}

function writeOfCell(text: string): MachineEvent {
  const cell = compileCell(text);
  return bothWays((interpreter) => {
    const { machine } = interpreter;
    return writeTo(
      machine,
      { kind: 'element', name: 'cell', index: cell(interpreter) },
      mazeExtension(machine.program),
    );
  });
}

function ofMaze(test: (diagnosis: Diagnosis) => boolean): PlainClaim {
  return ({ machine }) => test(diagnose(bytesOf(machine)));
}

function doorIs(a: string, b: string, state: string): PlainClaim {
  const door = compileDoor(a, b);
  return (scope) => doorState(bytesOf(scope.machine), door(scope)) === state;
}

function markCells(list: string): Marking {
  const cells = compileRanges(list, compileCell);
  return (earlier) => (scope) => ({ cells: [...(earlier.cells ?? []), ...cells(scope)] });
}

function markDoor(a: string, b: string): Marking {
  const door = compileDoor(a, b);
  return () => (scope) => ({ door: door(scope).cells });
}

function markPath(...texts: string[]): Marking {
  const ends = texts.map(compileCell);
  return () => (scope) => ({ path: ends.map((end) => end(scope)) });
}

function expectMask(a: string, b: string): Formula<ExpectedWord> {
  const door = compileDoor(a, b);
  return (scope) => {
    const { mask, cells } = door(scope);
    return { value: mask, judge: (typed) => judgeMask(...cells, typed) };
  };
}
