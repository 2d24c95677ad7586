// The instruction reference, made from the tables that the assembler and the machine themselves use.
import { BP, LP, R31, registerName, SP, XP } from '../../beta/architecture';
import type { Outline } from '../../beta/assembler/outline';
import { standardMacrosOf } from '../../beta/assembler/standard-macros';
import { instructionsOf } from '../../beta/instructions';
import type { MachineProfile } from '../../beta/profiles';
import type { Instruction } from '../../beta/instructions';
import { directivesOf } from '../../beta/language/documentation';
import { DEFAULT_OPTIONS } from '../../beta/program';
import type { ReferenceEntry, ReferenceSection } from '../../protocol/walkthroughs';

const INSTRUCTION_SECTIONS: [title: string, kinds: Instruction['kind'][]][] = [
  ['Arithmetic and logic', ['operate', 'operateConstant']],
  ['Memory', ['load', 'store', 'loadRelative']],
  ['Jumps and branches', ['jump', 'branch', 'trap']],
  ['Privileged instructions', ['privileged']],
];

const REGISTER_ROLES: [register: number, role: string][] = [
  [0, 'Holds the result of a procedure, and what privileged instructions take and give.'],
  [BP, 'The base pointer. The first argument is at BP - 12, and the first local at BP.'],
  [LP, 'The linkage pointer: where the last call returns to.'],
  [SP, 'The stack pointer: the first free word. The stack grows upward.'],
  [XP, 'The exception pointer. After an interrupt, subtract 4 to run the instruction that it replaced.'],
  [R31, 'Always reads as zero. What is written to it is dropped.'],
];

const vectorsOf = ({
  vectors,
}: MachineProfile): [name: string, address: number | undefined, cause: string][] => [
  ['VEC_RESET', 0, 'The machine starts here, in supervisor mode: bit 31 of the PC is set.'],
  ['VEC_II', 4, 'An illegal instruction, SVC, or a privileged instruction in user mode.'],
  [
    'VEC_SEGFAULT',
    vectors.segmentation,
    'An address at or past SEG_BOUNDS, in user mode. Needs .options segmentation.',
  ],
  [
    'VEC_CLK',
    vectors.clock,
    'The clock interrupt, every 10,000 instructions, in user mode. Needs .options clock.',
  ],
  ['VEC_KBD', vectors.keyboard, 'The keyboard interrupt, in user mode. Needs .options tty.'],
  ['VEC_MOUSE', vectors.mouse, 'The mouse interrupt, in user mode. Needs .options tty.'],
];

const formOf = ({ name, operands }: { name: string; operands: string[] }): string =>
  `${name}(${operands.join(', ')})`;

/** For the dialect and the machine of one program. */
export function referenceSections({ dialect, draft: { profile } }: Outline): ReferenceSection[] {
  const instructions = instructionsOf(profile);
  const instructionForms = instructions.map(formOf);
  return [
    ...INSTRUCTION_SECTIONS.map(([title, kinds]) => ({
      title,
      entries: instructions.filter(({ kind }) => kinds.includes(kind)).map(entryOf),
    })),
    {
      title: 'Macros',
      entries: standardMacrosOf(profile)
        .map((macro) => ({
          form: formOf(macro),
          effect: macro.effect,
          summary: macro.summary,
        }))
        .filter(({ form }) => !instructionForms.includes(form)),
    },
    {
      title: 'Directives',
      entries: directivesOf(dialect).map(({ name, operands, summary }) => ({
        form: `${name} ${operands}`.trim(),
        summary,
      })),
    },
    {
      title: 'Registers',
      entries: REGISTER_ROLES.map(([register, summary]) => ({
        form: [...new Set([registerName(register), `R${register}`])].join(' = '),
        summary,
      })),
    },
    {
      title: 'Traps and interrupts',
      entries: vectorsOf(profile)
        .filter(([, address]) => address !== undefined)
        .map(([name, address, summary]) => ({ form: `${name} = ${address}`, summary })),
    },
  ];
}

function entryOf(instruction: Instruction): ReferenceEntry {
  const { effect, summary, needs } = instruction;
  const requirement = needs && !DEFAULT_OPTIONS[needs] ? ` Needs .options ${needs}.` : '';
  return {
    form: formOf(instruction),
    effect,
    summary: summary + requirement,
    encoding: encodingOf(instruction),
  };
}

function encodingOf(instruction: Instruction): ReferenceEntry['encoding'] {
  const field = (text: string, bits: number): { text: string; bits: number } => ({ text, bits });
  const opcode = field(instruction.opcode.toString(2).padStart(6, '0'), 6);
  const head = [opcode, field('Rc', 5), field('Ra', 5)];
  switch (instruction.kind) {
    case 'operate':
      return [...head, field('Rb', 5), field('', 11)];
    case 'jump':
      return [...head, field('', 16)];
    case 'branch':
      return [...head, field('words from PC + 4', 16)];
    case 'loadRelative':
      return [opcode, field('Rc', 5), field('11111', 5), field('words from PC + 4', 16)];
    case 'privileged':
      return [opcode, field('', 10), field(String(instruction.code), 16)];
    case 'trap':
      return [opcode, field('', 10), field('constant', 16)];
    default:
      return [...head, field('constant', 16)];
  }
}
