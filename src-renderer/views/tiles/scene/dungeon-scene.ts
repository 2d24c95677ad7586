import { Container, Graphics } from 'pixi.js';
import type { AdventureState, Box, DungeonBoard } from '../../../../src-main/protocol/tiles';
import { api } from '../../../api/api';
import type { Camera, Point } from '../../../ui/pixi/pan-zoom';
import { PixelSprite } from '../../../ui/pixi/pixel-sprite';
import type { Size } from '../../../ui/pixi/stage';
import { useWalk } from '../state/walk';
import { ART_PIXELS } from './dungeon-art';
import { MAP_PALETTE, paintDungeon, withNeighbours } from './dungeon-painter';
import { PatchLayer } from './patch-layer';
import { boxInSight, overlap, paintIndexed, place, wholeOf, type BoardScene } from './scene';

const LEAST_ART_SCALE = 6;
/** In tiles: how far from the player a turn can change anything, and how far a game is drawn when zoomed out. */
const TURN_REACH = 10;
const DRAWN_REACH = 128;

export class DungeonScene extends Container implements BoardScene {
  private readonly walk = useWalk();
  private readonly map: PixelSprite;
  private readonly patches: PatchLayer;
  /** Shows where the player is, when the tiles are too small to. */
  private readonly beacon = new Graphics()
    .circle(0, 0, 9)
    .stroke({ color: '#ffd24d', width: 3 })
    .circle(0, 0, 2)
    .fill('#ffffff');
  private shownTurn: AdventureState | undefined;

  constructor(
    private readonly board: DungeonBoard,
    invalidate: () => void,
  ) {
    super();
    this.map = new PixelSprite(board.overview.width, board.overview.height);
    paintIndexed(this.map.pixels, board.overview.bytes, MAP_PALETTE);
    this.map.flush();
    this.patches = new PatchLayer({
      board,
      pixelsPerTile: ART_PIXELS,
      fetch: (box) => api.tiles.patch({ board: board.id, box: withNeighbours(box) }),
      paint: (pixels, bytes, box) => paintDungeon(pixels, bytes, box, this.shownTurn),
      invalidate,
    });
    this.addChild(this.map, this.patches, this.beacon);
  }

  update(camera: Camera, viewport: Size): void {
    const { adventure } = this.walk;
    if (adventure !== this.shownTurn) this.catchUp(adventure);
    const inSight = boxInSight(camera, viewport);
    this.beacon.visible = adventure !== undefined && camera.scale < 2 * LEAST_ART_SCALE;
    if (adventure)
      this.beacon.position.set(
        camera.x + (adventure.x + 0.5) * camera.scale,
        camera.y + (adventure.y + 0.5) * camera.scale,
      );
    this.map.visible = !adventure && camera.scale < LEAST_ART_SCALE;
    if (this.map.visible) {
      place(this.map, wholeOf(this.board), camera);
      this.patches.show(undefined, camera);
    } else {
      this.patches.show(adventure ? overlap(inSight, around(adventure, DRAWN_REACH)) : inSight, camera);
    }
  }

  private catchUp(adventure: AdventureState | undefined): void {
    const before = this.shownTurn;
    this.shownTurn = adventure;
    if (before && adventure && adventure.turns > before.turns) {
      this.patches.refetch(around(before, TURN_REACH + adventure.turns - before.turns));
    } else {
      this.patches.refetch(wholeOf(this.board));
    }
  }
}

function around({ x, y }: Point, reach: number): Box {
  return { left: x - reach, top: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
}
