import type { Command } from 'commander';

export const addRunCommands: (program: Command) => void = () => {};
