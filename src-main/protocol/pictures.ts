export const picturesCalls = {};

export type PicturesEvents = Record<never, never>;
