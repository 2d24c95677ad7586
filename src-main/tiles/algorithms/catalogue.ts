/** The algorithms by the names that users give. It loads none of them, so the command line starts fast. */
export const ALGORITHMS = {
  backtracker: {
    title: 'Backtracker',
    summary: 'Walks at random and backs up when stuck. Long winding corridors and few dead ends.',
  },
  prim: {
    title: 'Prim',
    summary:
      'Grows from one room by annexing a random neighbour. Many short dead ends and a direct solution.',
  },
  kruskal: {
    title: 'Kruskal',
    summary: 'Opens walls in random order, unless that would close a loop. Islands merge into one maze.',
  },
  wilson: {
    title: 'Wilson',
    summary: 'Adds random walks with their loops rubbed out. Every possible maze is equally likely.',
  },
  eller: {
    title: 'Eller',
    summary: 'Builds one row at a time, remembering only which rooms of that row are connected.',
  },
  'hunt-and-kill': {
    title: 'Hunt-and-kill',
    summary: 'Walks at random and, when stuck, hunts for a fresh room next to the maze. Needs no stack.',
  },
  sidewinder: {
    title: 'Sidewinder',
    summary: 'Cuts each row into runs and opens each run northward once. The top row is one corridor.',
  },
  'binary-tree': {
    title: 'Binary tree',
    summary: 'Opens each room north or west on the toss of a coin. Everything drains to one corner.',
  },
  division: {
    title: 'Recursive division',
    summary:
      'Parts an open field with a wall that has one door, then parts both halves. Long straight walls.',
  },
};

export type AlgorithmName = keyof typeof ALGORITHMS;

export const ALGORITHM_NAMES = Object.keys(ALGORITHMS) as AlgorithmName[];
export const DEFAULT_ALGORITHM: AlgorithmName = 'backtracker';
