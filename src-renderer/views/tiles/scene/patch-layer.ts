import { Container } from 'pixi.js';
import type { Box } from '../../../../src-main/protocol/tiles';
import type { Camera } from '../../../ui/pixi/pan-zoom';
import { PixelSprite } from '../../../ui/pixi/pixel-sprite';
import type { Size } from '../../../ui/pixi/stage';
import { overlap, place, wholeOf, WITH_TEXTURES } from './scene';

interface PatchSource {
  board: Size;
  pixelsPerTile: number;
  fetch(box: Box): Promise<Uint8Array | null>;
  paint(pixels: Uint32Array, bytes: Uint8Array, box: Box): void;
  /** Asks for a redraw. */
  invalidate(): void;
}

interface Patch {
  box: Box;
  bytes?: Uint8Array;
  sprite?: PixelSprite;
  needsFetch: boolean;
  needsPaint: boolean;
}

const PATCH_PIXELS = 256;
const MOST_KEPT = 128;
/** A fast pan passes many patches. Asking for few at a time skips those that are out of sight by their turn. */
const MOST_IN_FLIGHT = 12;

/** The tiles in sight, fetched in squares as they come into view. */
export class PatchLayer extends Container {
  /** The least recently shown first. */
  private readonly patches = new Map<string, Patch>();
  private inFlight = 0;

  constructor(private readonly source: PatchSource) {
    super();
  }

  /** Shows the patches that touch `region`, or none. */
  show(region: Box | undefined, camera: Camera): void {
    for (const sprite of this.children) sprite.visible = false;
    const wanted = region ? this.patchesIn(overlap(region, wholeOf(this.source.board))) : [];
    for (const patch of wanted) {
      if (patch.needsFetch && this.inFlight < MOST_IN_FLIGHT) void this.fetch(patch);
      if (patch.bytes) place(this.spriteOf(patch, patch.bytes), patch.box, camera);
    }
    for (const [key, patch] of this.patches) {
      if (this.patches.size <= Math.max(MOST_KEPT, wanted.length)) break;
      patch.sprite?.destroy(WITH_TEXTURES);
      this.patches.delete(key);
    }
  }

  /** The colours have changed. */
  repaint(): void {
    for (const patch of this.patches.values()) patch.needsPaint = true;
  }

  /** The tiles in `region` have changed. The old ones show until the new arrive. */
  refetch(region: Box): void {
    for (const patch of this.patches.values()) {
      const { width, height } = overlap(patch.box, region);
      if (width > 0 && height > 0) patch.needsFetch = true;
    }
  }

  private patchesIn(region: Box): Patch[] {
    const side = PATCH_PIXELS / this.source.pixelsPerTile;
    const found = [];
    for (let top = Math.floor(region.top / side) * side; top < region.top + region.height; top += side) {
      for (
        let left = Math.floor(region.left / side) * side;
        left < region.left + region.width;
        left += side
      ) {
        const key = `${left},${top}`;
        const box = overlap({ left, top, width: side, height: side }, wholeOf(this.source.board));
        const patch = this.patches.get(key) ?? { box, needsFetch: true, needsPaint: false };
        this.patches.delete(key);
        this.patches.set(key, patch);
        found.push(patch);
      }
    }
    return found;
  }

  private async fetch(patch: Patch): Promise<void> {
    patch.needsFetch = false;
    this.inFlight++;
    const bytes = await this.source.fetch(patch.box).finally(() => this.inFlight--);
    if (!bytes) return;
    Object.assign(patch, { bytes, needsPaint: true });
    this.source.invalidate();
  }

  private spriteOf(patch: Patch, bytes: Uint8Array): PixelSprite {
    const { pixelsPerTile } = this.source;
    const { width, height } = patch.box;
    const sprite = (patch.sprite ??= this.addChild(
      new PixelSprite(width * pixelsPerTile, height * pixelsPerTile),
    ));
    if (patch.needsPaint) {
      this.source.paint(sprite.pixels, bytes, patch.box);
      sprite.flush();
      patch.needsPaint = false;
    }
    sprite.visible = true;
    return sprite;
  }
}
