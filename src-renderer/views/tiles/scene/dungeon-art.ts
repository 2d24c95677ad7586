// The dungeon's tiles, 8×8 pixels each. A letter is an ink, and a dot lets the floor show.

export const ART_PIXELS = 8;

export const INKS: Record<string, string> = {
  k: '#0d0b14',
  f: '#2c2a3d',
  F: '#353248',
  m: '#403d58',
  E: '#5b5878',
  e: '#8582a6',
  l: '#a9a7c7',
  w: '#f4f1ea',
  D: '#452c1c',
  d: '#684329',
  b: '#96602f',
  B: '#c98a45',
  Y: '#d99a1c',
  y: '#ffdc4a',
  G: '#25803f',
  g: '#62d165',
  R: '#9c2236',
  r: '#f04c4c',
  U: '#2b4fae',
  u: '#5b95ff',
  P: '#6a3b9e',
  p: '#b57cf0',
  s: '#f5c39a',
};

export const FLOORS = [
  'FFFFFFFf FFFFFFFf FFFFFFFf FFFFFFFf FFFFFFFf FFFFFFFf FFFFFFFf ffffffff',
  'FFFFFFFf FFFFFFFf FFmFFFFf FFFFFFFf FFFFFFFf FFFFFmFf FFFFFFFf ffffffff',
  'FFFFFFFf FFFFFfFf FFFFfFFf FFFFfFFf FFFfFFFf FFFFFFFf FFFFFFFf ffffffff',
  'FFFFFFFf FFFFFFFf FFFFFFFf FFFFFGFf FFFGFGFf FFFGFFFf FFFFFFFf ffffffff',
];

/** A wall with open ground before it shows its bricks. Others are seen from above. */
export const WALL_FACE = 'llllllll eeeeeeee EEEmEEEE EEEmEEEE mmmmmmmm EEEEEEEm EEEEEEEm mmmmmmmm';

/** By the character of the tile, in the order of the legend. */
export const ART: Record<string, { name: string; mapInk: string; rows: string }> = {
  '@': {
    name: 'You',
    mapInk: 'w',
    rows: '.lllll.w .sksks.w .sssss.w ruuuuu.w ruuyuusY r.UUU..b ..U.U... .bb.bb..',
  },
  '>': {
    name: 'Entrance',
    mapInk: 'u',
    rows: 'UUUUUUUU UuukkkkU UuukkkkU UuuUUkkU UuuUUkkU UuuUUmmU UuuUUmmU UUUUUUUU',
  },
  '<': {
    name: 'Exit',
    mapInk: 'g',
    rows: 'GGGGGGGG GkkkkwwG GkkkkggG GkkwwggG GkkggggG GwwggggG GggggggG GGGGGGGG',
  },
  $: {
    name: 'Gold',
    mapInk: 'y',
    rows: '........ .w...... ...yy... ..ywyY.. ..yYyy.w .yyyYyY. yYyyyyYY .YYYYYY.',
  },
  '+': {
    name: 'Closed door',
    mapInk: 'B',
    rows: 'eeeeeeee eBbBbBbe eBbBbBbe eDDDDDDe eBbBbybe eBbBbBbe eDDDDDDe eBbBbBbe',
  },
  ',': {
    name: 'Open door',
    mapInk: 'b',
    rows: 'eeeeeeee eB.....e eBb....e eDb....e eBD....e eBb....e eDb....e e.b....e',
  },
  '%': {
    name: 'Dirt: dig it',
    mapInk: 'd',
    rows: 'dddDdddd dbddddDd ddddbddd DddddddD dddDdddd ddddddbd dbddDddd ddddddDd',
  },
  '#': {
    name: 'Wall',
    mapInk: 'k',
    rows: 'eeeeeeee eeeeleee eeeeeeee eEeeeeee eeeeeeee eeeeeeEe eeleeeee eeeeeeee',
  },
  r: {
    name: 'Rat',
    mapInk: 'r',
    rows: '........ ........ .s...... .BB.BB.. BrBBBBB. sBBBBBBs ..b..b.s ......s.',
  },
  b: {
    name: 'Bat',
    mapInk: 'r',
    rows: '........ p.p..p.p ppPPPPpp ppyPPypp p.PPPP.p ...ww... ........ ........',
  },
  s: {
    name: 'Spider',
    mapInk: 'r',
    rows: '........ l.RRRR.l .lRrrRl. ..RRRR.. llyRRyll ..RRRR.. .l.ww.l. l......l',
  },
  g: {
    name: 'Goblin',
    mapInk: 'r',
    rows: '........ g.ggg.g. .grgrg.l ..ggg..l .GbbbGgb .gbbb..b ..G.G... ..G.G...',
  },
  S: {
    name: 'Skeleton',
    mapInk: 'r',
    rows: '.wwwww.. .wkwkw.. .wwwww.. ..wlw... wlwwwlw. w.lwl.w. ..w.w... .ww.ww..',
  },
  R: {
    name: 'Giant reptile',
    mapInk: 'r',
    rows: 'gggg.... grgg.y.. gggggGy. wk.gggGy ggggggG. ..gggggg ..gG.gGg .gg.gg..',
  },
  D: {
    name: 'Dragon',
    mapInk: 'r',
    rows: '.w.w..R. .rrr.RRR ryrrRRRR rrrrRRR. y.Brrrr. Y.BBrrrr ..rrrr.r .rr.rr..',
  },
};

/** The colour of each pixel of a drawing, row by row. Undefined where the floor shows. */
export function coloursOf(rows: string): (string | undefined)[] {
  return [...rows.replaceAll(' ', '')].map((ink) => INKS[ink]);
}
