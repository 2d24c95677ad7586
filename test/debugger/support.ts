import { onTestFinished } from 'vitest';
import { Session } from '../../src-main/debugger/session';
import { mazeExtension } from '../../src-main/maze/debug-extension';
import { programOf } from '../support/programs';

/** A session that runs flat out, on a program or on the text of one. */
export function debug(program, setup = {}) {
  const session = new Session(mazeExtension);
  onTestFinished(() => session.pause());
  session.setSpeed(null);
  session.load(typeof program === 'string' ? programOf(program) : program, { seed: 1, ...setup });
  return session;
}
