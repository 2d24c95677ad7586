/** The source of a function that makes a maze of `side`×`side` tiles and keeps it in memory, as ours does. */
export const PEERS = {
  'rot-js, Eller': `(({ EllerMaze }) => (side) => {
    const tiles = new Uint8Array(side * side);
    new EllerMaze(side, side).create((x, y, isWall) => (tiles[y * side + x] = isWall));
    return tiles;
  })(require('rot-js').Map)`,

  '@sbj42/maze-generator, backtracker': `(({ generate }) => (side) => generate(side >> 1, side >> 1, {}))(
    (require('@sbj42/maze-generator-backtrack'), require('@sbj42/maze-generator')),
  )`,
};
