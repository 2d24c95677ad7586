export const picturesTasks = {};
