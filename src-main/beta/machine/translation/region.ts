import { MEMORY_WORDS } from '../../architecture';
import { slotOf } from '../addresses';
import type { Machine } from '../machine';
import type { Block } from './blocks';
import { Exchange, JUMPED_OUT, SCOPE } from './generate';
import type { Exit, Generated } from './generate';

/** A piece of one machine's code, compiled to a function. */
export class Region {
  /** A run needs a budget of this many steps to be sure of getting anywhere. */
  readonly length: number;
  private readonly exits: Exit[];
  private readonly blockAt = new Uint16Array(2 * MEMORY_WORDS);
  private readonly exchange = new Int32Array(Object.keys(Exchange).length);
  private readonly compiled: (block: number, budget: number) => number;

  constructor(
    private readonly machine: Machine,
    blocks: Block[],
    { source, exits }: Generated,
  ) {
    this.length = blocks.reduce((sum, { instructions }) => sum + instructions.length, 0);
    this.exits = exits;
    for (const { id, pc, isEntry } of blocks) if (isEntry) this.blockAt[slotOf(pc)] = id;

    const scope = { ...machine, blockAt: this.blockAt, exchange: this.exchange };
    // As constants of its one closure, V8 builds the arrays' addresses and lengths into the code.
    const constants = SCOPE.map((name) => `${name}: ${name}InScope`);
    this.compiled = new Function(
      'scope',
      `'use strict'; const { ${constants} } = scope; return (${source});`,
    )(scope);
  }

  /** Runs from the entry that the machine's PC is on, for at most `budget` steps, and returns how many. */
  run(budget: number): number {
    const { machine, exchange } = this;
    exchange[Exchange.Interrupts] = machine.interrupts;
    exchange[Exchange.LastStep] = machine.steps + budget;
    let done = budget - this.compiled(this.blockAt[slotOf(machine.pc)], budget);
    if (exchange[Exchange.Exit] === JUMPED_OUT) {
      machine.pc = exchange[Exchange.Target];
    } else {
      const { pc, refund } = this.exits[exchange[Exchange.Exit]];
      machine.pc = pc;
      done -= refund;
    }
    machine.steps += done;
    return done;
  }
}
