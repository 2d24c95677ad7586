export const gradingCalls = {};

export type GradingEvents = Record<never, never>;
