import type { Random } from '../random';
import type { Box, Size } from '../size';

const LEAST_WIDTH = 8;
const LEAST_HEIGHT = 6;

/** Cuts the map into plots of uneven size, one for each room. */
export function cutPlots({ width, height }: Size, random: Random): Box[] {
  const plots: Box[] = [];
  const pending: Box[] = [{ left: 0, top: 0, width, height }];
  for (let box = pending.pop(); box; box = pending.pop()) {
    const isWhole = box.width === width && box.height === height;
    const excessWidth = box.width / (isWhole ? 2 * LEAST_WIDTH : random.between(2 * LEAST_WIDTH, 27));
    const excessHeight = box.height / (isWhole ? 2 * LEAST_HEIGHT : random.between(2 * LEAST_HEIGHT, 19));
    if (Math.max(excessWidth, excessHeight) < 1) {
      plots.push(box);
    } else if (excessWidth > excessHeight) {
      const cut = cutPoint(box.width, LEAST_WIDTH, random);
      pending.push({ ...box, width: cut }, { ...box, left: box.left + cut, width: box.width - cut });
    } else {
      const cut = cutPoint(box.height, LEAST_HEIGHT, random);
      pending.push({ ...box, height: cut }, { ...box, top: box.top + cut, height: box.height - cut });
    }
  }
  return plots;
}

/** The mean of two throws, so that few plots are slivers. */
function cutPoint(length: number, least: number, random: Random): number {
  return (random.between(least, length - least) + random.between(least, length - least)) >> 1;
}

/** The indices of each two plots that share some of an edge. */
export function neighbouringPlots(plots: Box[]): [number, number][] {
  const turned = plots.map(({ left, top, width, height }) => ({
    left: top,
    top: left,
    width: height,
    height: width,
  }));
  return [...sideBySide(plots), ...sideBySide(turned)];
}

function* sideBySide(plots: Box[]): Generator<[number, number]> {
  const startingAt: (number[] | undefined)[] = [];
  plots.forEach(({ left }, index) => (startingAt[left] ??= []).push(index));
  for (const [index, { left, top, width, height }] of plots.entries()) {
    for (const other of startingAt[left + width] ?? []) {
      if (plots[other].top < top + height && top < plots[other].top + plots[other].height)
        yield [index, other];
    }
  }
}
