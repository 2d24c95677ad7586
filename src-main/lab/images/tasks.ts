export const imagesTasks = { filmRun: () => import('./film-run') };
