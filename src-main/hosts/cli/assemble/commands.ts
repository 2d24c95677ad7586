import type { Command } from 'commander';

export const addAssembleCommands: (program: Command) => void = () => {};
