// The four simulators whose programs Beta Lab runs. Each is a dialect and a machine profile.
import { BROWSER_DIALECT, JAVA_DIALECT, type Dialect } from './dialect';
import type { ProfileId } from './profiles';

export const SIMULATORS: Record<ProfileId, { title: string; dialect: Dialect }> = {
  course: { title: 'BSim 1.1', dialect: JAVA_DIALECT },
  sutd: { title: 'BSim 1.2 (SUTD)', dialect: JAVA_DIALECT },
  'mit-java': { title: 'MIT Java BSim', dialect: JAVA_DIALECT },
  'mit-browser': { title: 'MIT browser BSim', dialect: BROWSER_DIALECT },
};

/** The simulator that a program is taken to be written for. */
export interface SimulatorChoice {
  /** Names the machine. The dialect is nearly always that simulator's own. */
  id: ProfileId;
  dialect: Dialect;
  /** Completes "It is chosen because …". */
  reason: string;
  /** Undefined if the choice was made from the files. */
  fixedBy?: 'comment' | 'caller';
}

/** Finds the comment line by which a main file fixes its simulator. The group is the simulator's name. */
export const SIMULATOR_COMMENT = /^[ \t]*(?:\|;?|\/\/)[ \t]*betalab simulator:[ \t]*(\S*).*\n?/m;

export function simulatorComment(id: ProfileId): string {
  return `${SIMULATORS[id].dialect.commentPrefix} betalab simulator: ${id}\n`;
}
