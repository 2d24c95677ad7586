import { clamp } from '@vueuse/core';
import type { Graphics } from 'pixi.js';
import type { Frame } from '../../../../src-main/protocol/debug';
import type { Size } from '../../../ui/pixi/stage';
import { themeValue } from '../../../ui/pixi/theme';

/** Room for the knob at both ends. */
const INSET = 7;
const KNOB_RADIUS = 5;
/** A program with few calls stays a low ridge. */
const LEAST_FULL_DEPTH = 4;

export function stepAt(x: number, { width }: Size, { firstStep, lastStep }: Frame): number {
  return firstStep + Math.round(clamp((x - INSET) / (width - 2 * INSET), 0, 1) * (lastStep - firstStep));
}

export function xOfStep(step: number, { width }: Size, { firstStep, lastStep }: Frame): number {
  return INSET + ((step - firstStep) / (lastStep - firstStep)) * (width - 2 * INSET);
}

/** The past is solid and the future faint. Triangles mark what the run-time checks found. */
export function drawTimeline(
  graphics: Graphics,
  size: Size,
  frame: Frame,
  step: number,
  pointedStep: number | null,
): void {
  const { firstStep, lastStep, depths } = frame;
  const { samples, stepsPerSample } = depths;
  graphics.clear();
  if (lastStep === firstStep) return;

  const [top, floor] = [3, size.height - INSET];
  const fullDepth = Math.max(LEAST_FULL_DEPTH, ...samples);
  const xOf = (at: number): number => xOfStep(at, size, frame);

  function ridge(from: number, to: number): number[] {
    const points = [xOf(from), floor];
    for (let index = Math.floor(from / stepsPerSample); index * stepsPerSample < to; index++) {
      const y = floor - ((samples[index] ?? 0) / fullDepth) * (floor - top);
      const end = xOf(Math.min(to, (index + 1) * stepsPerSample));
      if (y === points.at(-1) && points.length > 2) points[points.length - 2] = end;
      else points.push(xOf(Math.max(from, index * stepsPerSample)), y, end, y);
    }
    return [...points, xOf(to), floor];
  }

  const accent = themeValue('--accent');
  const rest = themeValue('--border-strong');
  const x = Math.round(xOf(step));
  graphics.poly(ridge(firstStep, step)).fill({ color: accent, alpha: 0.4 });
  graphics.poly(ridge(step, lastStep)).fill({ color: rest, alpha: 0.3 });
  graphics.rect(INSET, floor, size.width - 2 * INSET, 2).fill(rest);
  graphics.rect(INSET, floor, x - INSET, 2).fill(accent);

  for (const finding of frame.findings) {
    if (finding.step < firstStep) continue;
    const at = xOf(finding.step);
    graphics.poly([at - 4, top, at + 4, top, at, top + 7]);
    graphics.fill(themeValue(finding.severity === 'error' ? '--error' : '--highlight'));
  }
  if (pointedStep !== null) graphics.rect(Math.round(xOf(pointedStep)), top, 1, floor - top).fill(rest);
  graphics
    .rect(x - 1, top, 2, floor - top)
    .circle(x, floor + 1, KNOB_RADIUS)
    .fill(accent);
}
