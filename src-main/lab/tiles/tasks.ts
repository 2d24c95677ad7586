export const tilesTasks = {
  buildMaze: () => import('./build-maze'),
  buildDungeon: () => import('./build-dungeon'),
  filmMaze: () => import('./film-maze'),
  writeBoard: () => import('./write-board'),
};
