export const picturesTasks = { filmRun: () => import('./film-run') };
