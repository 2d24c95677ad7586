import type { Command } from 'commander';

export const addMaskCommands: (program: Command) => void = () => {};
