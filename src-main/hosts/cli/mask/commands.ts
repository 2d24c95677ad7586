import type { Command } from 'commander';
import { CELL_COUNT } from '../../../maze/layout';
import { wholeNumber } from '../arguments';

export function addMaskCommands(program: Command): void {
  const cell = wholeNumber(0, CELL_COUNT - 1);
  program
    .command('mask')
    .description('show the words, addresses and mask that open the door between two cells')
    .argument('<cell>', 'a cell, from 0 to 255', cell)
    .argument('<neighbour>', 'a cell beside, above or below it', cell)
    .option('--json', 'print one JSON object')
    .action(async (cellA: number, cellB: number, options: { json?: boolean }) =>
      (await import('./mask')).printMask(cellA, cellB, options),
    );
}
