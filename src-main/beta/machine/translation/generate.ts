// Writes a region as JavaScript. Only decoded numbers and the instruction table's own code reach the text.
import { LP, MEMORY_WORDS, R31, SUPERVISOR_BIT, TRAP_PC, wordIndexOf, XP } from '../../architecture';
import {
  constantOf,
  destinationOf,
  divide,
  Privileged,
  raOf,
  rbOf,
  rcOf,
  relativeTarget,
} from '../../instructions';
import { followingPc, PAST_MEMORY } from '../addresses';
import type { Machine } from '../machine';
import { GUARDED_STORE, Watch } from '../observer';
import type { Block } from './blocks';
import type { Planned } from './plan';
import { alwaysLeaves } from './reach';

/** A way out of a region: the next PC, and how many steps of the block were charged but not taken. */
export interface Exit {
  pc: number;
  refund: number;
}

/** The exit of a JMP to an address that is no entry. */
export const JUMPED_OUT = -1;

/** What a region's function takes from the scope around it, where each name ends in `InScope`. */
export const SCOPE = ['memory', 'registers', 'flags', 'calls', 'random', 'blockAt', 'exchange'] as const;

/** The words of `exchange`. A region reads the first two, and leaves its exit's number and its last JMP's target. */
export const Exchange = { Interrupts: 0, LastStep: 1, Exit: 2, Target: 3 } as const;

const TARGET_WORD = `((target >> 2) & ${MEMORY_WORDS - 1})`;
/** As `slotOf`. */
const TARGET_SLOT = `(${TARGET_WORD} | ((target >> 31) & ${MEMORY_WORDS}))`;

export interface Generated {
  /** A function `(block, budget) => steps left`. */
  source: string;
  exits: Exit[];
}

/**
 * Registers live in locals. A forward branch is a `break` out of a labelled statement that ends at its target,
 * an innermost loop is a loop, and any other transfer goes round by a `switch`:
 *
 *     run: for (;;) { b2: { b1: { switch (block) { case 1: break b1; … } } BLOCK 1 } BLOCK 2 }
 *
 * An exit only assigns a constant. V8 throws away optimised code the first time that it meets anything more.
 */
export function generate(machine: Machine, blocks: Block[]): Generated {
  return new RegionWriter(machine, blocks).write();
}

/**
 * The body of one of the instruction table's arrow functions, with its operands filled in.
 * A call would not do: V8 inlines none that was rare when it optimised, however hot it becomes.
 */
function inline(compute: (a: number, b: number) => number, ...operands: string[]): string {
  const [parameterList, body] = compute.toString().split('=>');
  const parameters: string[] = parameterList.match(/[\w$]+/g) ?? [];
  return body
    .trim()
    .replace(/[\w$]+/g, (name) =>
      parameters.includes(name) ? `(${operands[parameters.indexOf(name)]})` : name,
    );
}

class RegionWriter {
  private readonly exits: Exit[] = [];
  private readonly used = new Set<number>();
  private readonly written = new Set<number>();
  private readonly blockAtPc: Map<number, Block>;
  /** The block and the loop that are being written, and the steps left in that block. */
  private block: Block;
  private loop: Block | undefined;
  private unspent = 0;

  constructor(
    private readonly machine: Machine,
    private readonly blocks: Block[],
  ) {
    this.block = blocks[0];
    this.blockAtPc = new Map(blocks.map((block) => [block.pc, block]));
    for (const { word, instruction } of blocks.flatMap((block) => block.instructions)) {
      this.written.add(instruction.kind === 'trap' ? XP : destinationOf(word));
    }
    this.written.delete(R31);
  }

  write(): Generated {
    const cases = this.blocks.filter(({ isEntry }) => isEntry).map(({ id }) => `case ${id}: break b${id};`);
    const dispatch = `switch (block) { ${cases.join(' ')} default: exit = ${JUMPED_OUT}; break run; }`;
    const body = this.sequence(dispatch, this.blocks);
    const locals = [...new Set([...this.used, ...this.written])].map(
      (register) => `r${register} = registers[${register}]`,
    );
    const source = `function region(firstBlock, budget) {
      const ${SCOPE.map((name) => `${name} = ${name}InScope`).join(', ')};
      let ${['block = firstBlock | 0', 'left = budget | 0', 'exit = 0', 'address = 0', 'target = 0', ...locals].join(', ')};
      run: for (;;) { ${body} }
      ${this.spill([...this.written])}
      exchange[${Exchange.Exit}] = exit;
      exchange[${Exchange.Target}] = target;
      return left;
    }`;
    return { source, exits: this.exits };
  }

  /** `start`, then the blocks, each after the end of a statement that bears its label. */
  private sequence(start: string, blocks: Block[]): string {
    let code = start;
    for (let index = 0; index < blocks.length; index++) {
      const head = blocks[index];
      code = `b${head.id}: { ${code} }\n`;
      if (head.loopEnd === undefined) {
        code += this.blockCode(head);
        continue;
      }
      const rest = this.blocks.slice(head.id, head.loopEnd);
      this.loop = head;
      code += `loop: for (;;) { ${this.sequence(this.blockCode(head), rest)} }`;
      this.loop = undefined;
      index += rest.length;
    }
    return code;
  }

  private blockCode(block: Block): string {
    this.block = block;
    const lines: string[] = [];
    if (block.isEntry) {
      // Every cycle passes an entry, and the way to the next is no longer than the rest of the region.
      const longestWay = this.blocks
        .slice(block.id - 1)
        .reduce((sum, { instructions }) => sum + instructions.length, 0);
      lines.push(`if (left < ${longestWay}) { ${this.exitTo(block.pc, 0)} }`);
    }
    this.unspent = block.instructions.length;
    lines.push(`left = (left - ${this.unspent}) | 0;`);
    for (const planned of block.instructions) {
      lines.push(this.instructionCode(planned));
      this.unspent--;
    }
    const last = block.instructions[block.instructions.length - 1];
    if (!alwaysLeaves(last)) lines.push(this.goTo(followingPc(last.pc)));
    return lines.join('\n');
  }

  private instructionCode(planned: Planned): string {
    if (!planned.isRewritten) return this.effectOf(planned, `${constantOf(planned.word)}`);
    // Self-modifying code mostly patches a constant, which can stay translated.
    const live = `memory[${wordIndexOf(planned.pc)}]`;
    const takesConstant = ['operateConstant', 'load', 'store'].includes(planned.instruction.kind);
    const fixedBits = takesConstant ? ~0xffff : ~0;
    const guard = this.bailOutIf(`(${live} & ${fixedBits}) !== ${planned.word & fixedBits}`, planned);
    return guard + this.effectOf(planned, `((${live} << 16) >> 16)`);
  }

  private effectOf(planned: Planned, constant: string): string {
    const { instruction, word, pc } = planned;
    const assign = (value: string): string => this.assign(rcOf(word), value);
    switch (instruction.kind) {
      case 'operate':
      case 'operateConstant': {
        const b = instruction.kind === 'operate' ? this.read(rbOf(word)) : constant;
        const guard = instruction.compute === divide ? this.bailOutIf(`${b} === 0`, planned) : '';
        return guard + assign(inline(instruction.compute, this.read(raOf(word)), b));
      }
      case 'load':
        return this.wordAddress(planned, constant) + assign('memory[address]');
      case 'store': {
        const guard = this.bailOutIf(`(flags[address] & ${GUARDED_STORE}) !== 0`, planned);
        return `${this.wordAddress(planned, constant)}${guard}memory[address] = ${this.read(rcOf(word))};`;
      }
      case 'loadRelative':
        return assign(`memory[${wordIndexOf(relativeTarget(pc, word))}]`);
      case 'branch':
        return this.branch(planned);
      case 'jump':
        return this.jump(planned);
      case 'trap':
        return this.assign(XP, `${followingPc(pc)}`) + this.goTo(TRAP_PC);
      case 'privileged': {
        const cycle = `(exchange[${Exchange.LastStep}] - left - ${this.unspent - 1}) | 0`;
        return this.assign(0, instruction.code === Privileged.CYCLE ? cycle : 'random.nextInt()');
      }
    }
  }

  /** Leaves the word index of an LD or ST in `address`. */
  private wordAddress(planned: Planned, constant: string): string {
    const alignment = this.machine.flags[wordIndexOf(planned.pc)] & Watch.Unaligned ? 3 : 0;
    const guard = this.bailOutIf(`(address & ${PAST_MEMORY | alignment}) !== 0`, planned);
    return `address = (${this.read(raOf(planned.word))} + ${constant}) | 0; ${guard}address = (address >> 2) & 65535; `;
  }

  private branch(planned: Planned): string {
    const { instruction, word, pc } = planned;
    const link = this.assign(rcOf(word), `${followingPc(pc)}`);
    const targetPc = relativeTarget(pc, word);
    const taken = `${this.noteCall(planned, `${wordIndexOf(targetPc)}`)}${link}${this.goTo(targetPc)}`;
    if (alwaysLeaves(planned)) return taken;
    return `if (${this.read(raOf(word))} ${instruction.name === 'BEQ' ? '===' : '!=='} 0) { ${taken} } ${link}`;
  }

  /** A careful step takes a JMP past the end of memory, and one into user mode while an interrupt waits. */
  private jump(planned: Planned): string {
    const { word, pc } = planned;
    const { calls, auditsReturns, program } = this.machine;
    const base = this.read(raOf(word));
    const mayLeaveSupervisor = pc < 0 && !program.options.kalways;
    const lines = [
      mayLeaveSupervisor
        ? `target = ${base} & ~3;`
        : `target = (${base} & 0x7ffffffc) | ${pc & SUPERVISOR_BIT};`,
      this.bailOutIf(`(target & ${PAST_MEMORY}) !== 0`, planned),
      mayLeaveSupervisor
        ? this.bailOutIf(`target >= 0 && exchange[${Exchange.Interrupts}] !== 0`, planned)
        : '',
      this.noteCall(planned, TARGET_WORD),
    ];
    if (calls && rcOf(word) !== LP) {
      const audit = auditsReturns
        ? this.spill(calls.tracked) + this.bailOutIf('calls.isOddReturn(target)', planned)
        : '';
      lines.push(`if (calls.isReturn(${raOf(word)}, target)) { ${audit} calls.leave(); }`);
    }
    lines.push(
      this.assign(rcOf(word), `${followingPc(pc)}`),
      `block = blockAt[${TARGET_SLOT}]; continue run;`,
    );
    return lines.join(' ');
  }

  private noteCall({ word, pc }: Planned, entryWord: string): string {
    const { calls } = this.machine;
    if (!calls || rcOf(word) !== LP) return '';
    return `${this.spill(calls.tracked)} calls.enter(${entryWord}, ${wordIndexOf(followingPc(pc))}); `;
  }

  private goTo(pc: number): string {
    const target = this.blockAtPc.get(pc);
    if (!target) return this.exitTo(pc, 0);
    if (target === this.loop) return 'continue loop;';
    return target.id > this.block.id ? `break b${target.id};` : `block = ${target.id}; continue run;`;
  }

  /** Leaves before the instruction has had any effect. */
  private bailOutIf(condition: string, { pc }: Planned): string {
    return `if (${condition}) { ${this.exitTo(pc, this.unspent)} } `;
  }

  private exitTo(pc: number, refund: number): string {
    return `exit = ${this.exits.push({ pc, refund }) - 1}; break run;`;
  }

  private read(register: number): string {
    if (register === R31) return '0';
    this.used.add(register);
    return `r${register}`;
  }

  private assign(register: number, value: string): string {
    return register === R31 ? '' : `r${register} = ${value}; `;
  }

  /** Puts those of the registers that the region may have changed back into the machine. */
  private spill(registers: Iterable<number>): string {
    return [...registers]
      .filter((register) => this.written.has(register))
      .map((register) => `registers[${register}] = r${register}; `)
      .join('');
  }
}
