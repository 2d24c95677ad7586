export const languageCalls = {};
