import type { Command } from 'commander';

export const addAppCommands: (program: Command) => void = () => {};
