import type { Command } from 'commander';

export const addStudioCommands: (program: Command) => void = () => {};
