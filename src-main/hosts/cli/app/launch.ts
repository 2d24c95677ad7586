import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { closest, distance } from 'fastest-levenshtein';
import { Refusal } from '../../../base/refusal';
import { runDesktop } from './desktop-process';

/** Opens the desktop app or, where that can't be had, says why and serves it to a browser. */
export async function launch(program: Command, operands: string[]): Promise<void> {
  const path = operands.at(0);
  if (path !== undefined && !existsSync(path)) {
    const command = closest(
      path,
      program.commands.map((candidate) => candidate.name()),
    );
    const hint =
      distance(path, command) <= 2 ? `Did you mean "betalab ${command}"?` : 'See "betalab --help".';
    throw new Refusal(`There is no command, file or folder named ${path}. ${hint}`);
  }
  if (operands.length > 1)
    throw new Refusal('Give one folder or file. Put quotes around a path with spaces.');
  const obstacle = await runDesktop(path);
  if (!obstacle) return;
  console.error(`${obstacle}, so Beta Lab opens in your browser instead.`);
  await (await import('./serve')).serve(path, { port: 0, open: true });
}
