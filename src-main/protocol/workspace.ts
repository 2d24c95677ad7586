export const workspaceCalls = {};

export type WorkspaceEvents = Record<never, never>;
