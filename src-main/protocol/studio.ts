export const studioCalls = {};

export type StudioEvents = Record<never, never>;
