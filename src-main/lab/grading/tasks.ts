export const gradingTasks = {};
