// Tells the machine from the library that a program was assembled with.
import { hex } from '../architecture';
import type { Dialect } from '../dialect';
import { COURSE_PROFILE, PROFILES, type MachineProfile, type ProfileId } from '../profiles';
import { SIMULATORS } from '../simulators';
import { OTHER_DIALECT } from './mistakes/dialect';
import { formsOf, type Macro, type Names } from './names';
import { TermKind, type Mistake, type Term } from './syntax';

const BROWSER_PROFILE = PROFILES['mit-browser'];
const XNOR_OPCODE = 0x2b;
const MOST_MACRO_LEVELS = 4;

export interface MachineChoice {
  profile: MachineProfile;
  /** Follows "because". Undefined if the library says nothing that the dialect does not. */
  reason?: string;
  /** What the user should know of the choice. It points into the library. */
  doubt?: Mistake;
}

/** Which of `opcodes` a macro hands on as a first argument, as in `BETABR(0x1D, …)` or `LONG((0x1D << 26) + …)`. */
function opcodeIn({ definition, unit }: Macro, opcodes: number[], level = 0): number | undefined {
  for (const statement of definition.body.statements) {
    if (statement.kind !== 'call') continue;
    let first: Term | undefined = statement.args[0]?.terms[0];
    while (first?.inner) first = first.inner[0];
    const value = first?.kind === TermKind.Symbol ? unit.names[first.value].binding?.value : first?.value;
    if (value !== undefined && opcodes.includes(value)) return value;
    const called = unit.names[statement.name].macros[statement.args.length];
    const opcode = called && level < MOST_MACRO_LEVELS ? opcodeIn(called, opcodes, level + 1) : undefined;
    if (opcode !== undefined) return opcode;
  }
  return undefined;
}

/** The macro BEQ, and the opcode that it places. */
function branchOf(names: Names): { macro: Macro; opcode: number } | undefined {
  const macro = formsOf(names.get('BEQ')).at(-1);
  const opcode =
    macro && opcodeIn(macro, [COURSE_PROFILE.branchOpcodes.BEQ, BROWSER_PROFILE.branchOpcodes.BEQ]);
  return macro && opcode !== undefined ? { macro, opcode } : undefined;
}

export function chooseMachine(names: Names, dialect: Dialect): MachineChoice {
  const isBrowser = dialect.name === 'browser';
  const branch = branchOf(names);
  if (!branch) return { profile: isBrowser ? BROWSER_PROFILE : COURSE_PROFILE };
  const { unit, definition } = branch.macro;
  const library = unit.file.name;
  const encoding = `${library} encodes BEQ as ${hex(branch.opcode, 2)}`;
  const clock = names.get('VEC_CLK').binding;

  if (branch.opcode === BROWSER_PROFILE.branchOpcodes.BEQ) {
    if (isBrowser)
      return clock?.value === COURSE_PROFILE.vectors.clock
        ? withOldVectors(library)
        : { profile: BROWSER_PROFILE };
    return clock?.value === BROWSER_PROFILE.vectors.clock
      ? { profile: BROWSER_PROFILE, reason: `${encoding}, and has the clock's vector at 12` }
      : { profile: PROFILES['mit-java'], reason: encoding };
  }
  // An XNOR that is defined outside the library may be one that the program's own trap handler carries out.
  const hasXnor = formsOf(names.get('XNOR')).some(
    (xnor) => xnor.unit === unit && opcodeIn(xnor, [XNOR_OPCODE]),
  );
  const profile = hasXnor ? PROFILES.sutd : COURSE_PROFILE;
  const reason = `${encoding}, and has ${hasXnor ? '' : 'no '}XNOR`;
  if (!isBrowser) return { profile, reason };
  const doubt = {
    code: 'simulator',
    message: `No simulator has both this dialect and this library, so the machine is that of ${SIMULATORS[profile.id].title}: ${encoding}.`,
    remedy: `For MIT's browser BSim, remove ${library}, and Beta Lab supplies the one that fits.`,
    place: definition.place,
  };
  return { profile, reason, doubt };
}

/** The browser's BSim had the Java vectors until it gained segmentation, and libraries of that time still circulate. */
function withOldVectors(library: string): MachineChoice {
  return {
    profile: { ...BROWSER_PROFILE, vectors: COURSE_PROFILE.vectors },
    reason: `${library} is an early one of the browser's, with the clock's vector at 8`,
  };
}

/** The error for a library whose branches the fixed simulator would take for other instructions. */
export function libraryMismatch(names: Names, simulator: ProfileId): Mistake | undefined {
  const branch = branchOf(names);
  const { BEQ } = PROFILES[simulator].branchOpcodes;
  if (!branch || branch.opcode === BEQ) return undefined;
  const { unit, definition } = branch.macro;
  return {
    code: OTHER_DIALECT,
    message: `This ${unit.file.name} encodes BEQ as ${hex(branch.opcode, 2)}, where ${SIMULATORS[simulator].title} has ${hex(BEQ, 2)}.`,
    remedy: "Replace it with that simulator's file, or remove it to use the one that comes with Beta Lab.",
    place: definition.place,
  };
}
