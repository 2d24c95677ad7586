import { MEMORY_WORDS, SUPERVISOR_BIT, wordIndexOf } from '../../architecture';
import type { Machine } from '../machine';
import type { Block } from './blocks';
import { JUMPED_OUT, SCOPE } from './generate';
import type { Exit, Generated } from './generate';

/** A piece of one machine's code, compiled to a function. */
export class Region {
  /** A run needs a budget of this many steps to be sure of getting anywhere. */
  readonly length: number;
  private readonly mode: number;
  private readonly exits: Exit[];
  private readonly blockAt = new Uint16Array(MEMORY_WORDS);
  private readonly outcome = new Int32Array(2);
  private readonly compiled: (block: number, budget: number) => number;

  constructor(
    private readonly machine: Machine,
    blocks: Block[],
    { source, exits }: Generated,
  ) {
    this.length = blocks.reduce((sum, { instructions }) => sum + instructions.length, 0);
    this.mode = blocks[0].pc & SUPERVISOR_BIT;
    this.exits = exits;
    for (const { id, pc, isEntry } of blocks) if (isEntry) this.blockAt[wordIndexOf(pc)] = id;

    const scope = { ...machine, blockAt: this.blockAt, outcome: this.outcome };
    // As constants of its one closure, V8 builds the arrays' addresses and lengths into the code.
    const constants = SCOPE.map((name) => `${name}: ${name}InScope`);
    this.compiled = new Function(
      'scope',
      `'use strict'; const { ${constants} } = scope; return (${source});`,
    )(scope);
  }

  /** Runs from the entry that the machine's PC is on, for at most `budget` steps, and returns how many. */
  run(budget: number): number {
    const { machine, outcome } = this;
    let done = budget - this.compiled(this.blockAt[wordIndexOf(machine.pc)], budget);
    if (outcome[0] === JUMPED_OUT) {
      machine.pc = this.mode | (outcome[1] << 2);
    } else {
      const { pc, refund } = this.exits[outcome[0]];
      machine.pc = pc;
      done -= refund;
    }
    machine.steps += done;
    return done;
  }
}
