export const shellCalls = {};

export type ShellEvents = Record<never, never>;
