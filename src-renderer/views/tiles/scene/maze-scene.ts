import { Container, Graphics } from 'pixi.js';
import type { MazeBoard } from '../../../../src-main/protocol/tiles';
import { api } from '../../../api/api';
import type { Camera, Point } from '../../../ui/pixi/pan-zoom';
import { PixelSprite } from '../../../ui/pixi/pixel-sprite';
import type { Size } from '../../../ui/pixi/stage';
import { theme } from '../../../ui/theme';
import { usePlayback } from '../state/playback';
import type { Reel } from '../state/reel';
import { useTiles } from '../state/tiles';
import { useWalk } from '../state/walk';
import { MAZE_COLOURS, overviewPalette, shadeOf, tilePalette, type MazeColours } from './maze-colours';
import { PatchLayer } from './patch-layer';
import { boxInSight, paintIndexed, place, wholeOf, type BoardScene } from './scene';

/** Further out, tiles would be noise, and the overview stands in for them. */
const LEAST_TILE_SCALE = 1;
const FAR_WALL_SHARE = 0.15;

/** A sprite of indexed bytes, painted when it is first shown with each `look`. */
class IndexedSprite extends PixelSprite {
  private look = '';
  private bytes: Uint8Array | undefined;

  paintOnce(look: string, bytes: Uint8Array, palette: () => Uint32Array): void {
    if (look === this.look && bytes === this.bytes) return;
    [this.look, this.bytes] = [look, bytes];
    paintIndexed(this.pixels, bytes, palette());
    this.flush();
  }
}

export class MazeScene extends Container implements BoardScene {
  private readonly tiles = useTiles();
  private readonly playback = usePlayback();
  private readonly walk = useWalk();

  /** The distances beneath the tiles, and the same in their place. */
  private readonly underlay: IndexedSprite;
  private readonly distant: IndexedSprite;
  private readonly patches: PatchLayer;
  private readonly openings = new Graphics();
  private readonly marks = new Graphics();
  private screen: IndexedSprite | undefined;
  private palette: Uint32Array = new Uint32Array();

  constructor(
    private readonly board: MazeBoard,
    invalidate: () => void,
  ) {
    super();
    this.underlay = new IndexedSprite(board.overview.width, board.overview.height);
    this.distant = new IndexedSprite(board.overview.width, board.overview.height);
    this.patches = new PatchLayer({
      board,
      pixelsPerTile: 1,
      fetch: (box) => api.tiles.patch({ board: board.id, box }),
      paint: (pixels, bytes) => paintIndexed(pixels, bytes, this.palette),
      invalidate,
    });
    this.addChild(this.openings, this.underlay, this.distant, this.patches, this.marks);
  }

  update(camera: Camera, viewport: Size): void {
    const colours = MAZE_COLOURS[theme.value];
    const reel: Reel | undefined = this.playback.reels[this.tiles.boards.indexOf(this.board)];
    this.marks.clear();
    this.openings.clear();
    this.underlay.visible = this.distant.visible = false;
    this.patches.visible = !reel;
    if (this.screen) this.screen.visible = false;
    if (reel) this.showFilm(reel, colours, camera);
    else this.showMaze(colours, camera, viewport);
    if (this.walk.board === this.board) this.showWalk(colours, camera);
  }

  private showMaze(colours: MazeColours, camera: Camera, viewport: Size): void {
    const { board } = this;
    const { showsSolution } = this.tiles;
    // The distances would lead a walker to the exit.
    const showsDistances = this.tiles.showsDistances && !this.walk.board;
    const palette = tilePalette(colours, { floor: !showsDistances, solution: showsSolution });
    if (String(palette) !== String(this.palette)) {
      this.palette = palette;
      this.patches.repaint();
    }

    const isNear = camera.scale >= LEAST_TILE_SCALE;
    this.patches.show(isNear ? boxInSight(camera, viewport) : undefined, camera);
    if (isNear && !showsDistances) return;
    const overview = isNear ? this.underlay : this.distant;
    const hasSolution = showsSolution && !isNear;
    overview.paintOnce(`${theme.value} ${hasSolution}`, board.overview.bytes, () =>
      overviewPalette(colours, isNear ? 0 : FAR_WALL_SHARE, hasSolution),
    );
    overview.visible = true;
    // A room's pixel reaches to the middle of the walls around it.
    place(
      overview,
      { left: 0.5, top: 0.5, width: board.width - 1, height: board.height - 1 },
      camera,
      isNear,
    );
    if (isNear) this.shadeOpenings(colours, camera);
  }

  /** The underlay covers only the inner half of each. */
  private shadeOpenings(colours: MazeColours, { x, y, scale }: Camera): void {
    const { width, height, overview } = this.board;
    this.openings
      .rect(x + scale, y, scale, scale)
      .fill(shadeOf(colours, overview.bytes[0]))
      .rect(x + (width - 2) * scale, y + (height - 1) * scale, scale, scale)
      .fill(shadeOf(colours, overview.bytes[overview.bytes.length - 1]));
  }

  private showFilm(reel: Reel, colours: MazeColours, camera: Camera): void {
    const { width, height } = this.board;
    const screen = (this.screen ??= this.addChildAt(new IndexedSprite(width, height), 0));
    const palette = tilePalette(colours, { floor: true, solution: true });
    screen.paintOnce(theme.value, reel.tiles, () => palette);
    const { pixels } = screen;
    reel.windTo(this.playback.step, (index) => (pixels[index] = palette[reel.tiles[index]]));
    screen.flush();
    screen.visible = true;
    place(screen, wholeOf(this.board), camera);
    const { cursor } = reel;
    if (cursor !== undefined)
      this.drawDot({ x: cursor % width, y: Math.floor(cursor / width) }, colours, camera);
  }

  private showWalk(colours: MazeColours, camera: Camera): void {
    const [first, ...rest] = this.walk.trail.map((tile) => centreOf(tile, camera));
    this.marks.moveTo(first.x, first.y);
    for (const { x, y } of rest) this.marks.lineTo(x, y);
    this.marks.stroke({
      color: colours.active,
      width: Math.max(2, camera.scale * 0.4),
      cap: 'round',
      join: 'round',
    });
    this.drawExit(colours, camera);
    this.drawDot(this.walk.trail[rest.length], colours, camera);
  }

  private drawExit({ solution }: MazeColours, camera: Camera): void {
    const { x, y } = centreOf({ x: this.board.width - 2, y: this.board.height - 1 }, camera);
    const radius = Math.max(5, camera.scale * 0.4);
    this.marks.poly([x - radius, y - radius, x + radius, y - radius, x, y + radius]).fill(solution);
  }

  private drawDot(tile: Point, { walker, floor }: MazeColours, camera: Camera): void {
    const { x, y } = centreOf(tile, camera);
    this.marks
      .circle(x, y, Math.max(4, camera.scale * 0.45))
      .fill(walker)
      .stroke({ color: floor, width: 1.5 });
  }
}

function centreOf(tile: Point, { x, y, scale }: Camera): Point {
  return { x: x + (tile.x + 0.5) * scale, y: y + (tile.y + 0.5) * scale };
}
