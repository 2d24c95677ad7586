import { RenderContainer, type CanvasRenderer, type Renderer } from 'pixi.js';

export interface LabelStyle {
  /** As in CSS, such as `12px monospace`. */
  font: string;
  color: string;
  align?: CanvasTextAlign;
  /** A colour to edge the letters with, where they cross lines. */
  halo?: string;
}

/** Many short texts that change often, drawn straight to the canvas: Pixi's `Text` keeps a texture for each. */
export class LabelLayer extends RenderContainer {
  private labels: { text: string; x: number; y: number; style: LabelStyle }[] = [];

  constructor() {
    super({});
  }

  clear(): void {
    this.labels = [];
  }

  /** `y` is the middle of the text. */
  add(text: string, x: number, y: number, style: LabelStyle): void {
    this.labels.push({ text, x, y, style });
  }

  override render(renderer: Renderer): void {
    const { canvasContext } = renderer as CanvasRenderer;
    const context = canvasContext.activeContext;
    context.save();
    canvasContext.setContextTransform(this.groupTransform);
    context.globalAlpha = 1;
    context.textBaseline = 'middle';
    context.lineWidth = 4;
    context.lineJoin = 'round';
    let applied: LabelStyle | undefined;
    for (const { text, x, y, style } of this.labels) {
      if (style !== applied) {
        context.font = style.font;
        context.fillStyle = style.color;
        context.textAlign = style.align ?? 'center';
        context.strokeStyle = style.halo ?? style.color;
        applied = style;
      }
      if (style.halo) context.strokeText(text, x, y);
      context.fillText(text, x, y);
    }
    context.restore();
  }
}
