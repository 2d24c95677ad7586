import browserLibrary from '../../../assets/browser/beta.uasm?raw';
import courseLibrary from '../../../assets/beta.uasm?raw';
import { hex } from '../architecture';
import { PROFILES, type ProfileId } from '../profiles';

export const LIBRARY_NAME = 'beta.uasm';

/** The course's own. */
export const BUNDLED_LIBRARY: string = courseLibrary;

const XNOR = `| Rc = the bits in which the two agree
.macro XNOR(Ra, Rb, Rc)          betaop(0x2B, Ra, Rb, Rc)
.macro XNORC(Ra, constant, Rc)   betaopc(0x3B, Ra, constant, Rc)

`;

/** The text that `beta.uasm` stands for when the main file has none beside it. */
export function bundledLibrary(simulator: ProfileId): string {
  const { family, hasXnor, branchOpcodes } = PROFILES[simulator];
  if (family === 'browser') return browserLibrary;
  if (!hasXnor) return courseLibrary;
  return courseLibrary
    .replace(/^(?=\| Rc = Ra shifted left)/m, XNOR)
    .replace(/(?<=BETABR\()0x1[DE]/g, (opcode) =>
      hex(opcode === '0x1D' ? branchOpcodes.BEQ : branchOpcodes.BNE, 2),
    );
}
