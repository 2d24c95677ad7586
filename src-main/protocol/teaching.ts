export const teachingCalls = {};

export type TeachingEvents = Record<never, never>;
