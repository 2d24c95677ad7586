import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cli';

/** All that the panes show of the machine, and all of its memory. */
export function stateOf(lab) {
  const { session } = lab.context;
  const memory = createHash('sha256').update(session.machine.bytes).digest('hex');
  const output = session.machine.terminal.output;
  return { ...session.frame(), revision: 0, programId: 0, memory, output };
}

export const COUNTDOWN = `.include beta.uasm
    CMOVE(stack, SP)
    CMOVE(3, R1)
loop:
    CALL(add)
    SUBC(R1, 1, R1)
    BNE(R1, loop)
done:
    HALT()
add:
    LD(total, R0)
    ADD(R0, R1, R0)
    ST(R0, total)
    RTN()
total: LONG(0)
stack: STORAGE(4)
`;

/** Six lines, so the first step's heading is on line 7. */
export const OPENING = '# Counting\n\n```lab\nprogram count.asm\n```\n\n';

export const block = (name, ...lines) => ['```' + name, ...lines, '```\n'].join('\n');

/** A step of one lab block. In the first step, its first action is on line 9. */
export const step = (...actions) => `## Step\n${block('lab', ...actions)}`;

/** Writes a walkthrough into a new folder, beside its program, and gives its path. */
export function writeWalkthrough(text, files = {}) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'private'));
  for (const [name, content] of Object.entries({ 'count.asm': COUNTDOWN, 'talk.md': text, ...files }))
    writeFileSync(join(folder, name), content);
  return join(folder, 'talk.md');
}
