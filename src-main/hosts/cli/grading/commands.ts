import type { Command } from 'commander';

export const addGradingCommands: (program: Command) => void = () => {};
