export const studioTasks = {};
