import { DoorOpen, MousePointer2, Route } from '@lucide/vue';
import { doorAtPixel, isDoor } from '../../../src-main/maze/doors';
import { CELL_COUNT, cellOfPixel, type Pixel } from '../../../src-main/maze/layout';
import { IN_MEMORY_VIEW_MENU } from '../../panes/memory-view/commands';
import { useLayoutStore } from '../../stores/layout';
import { useSelectionStore } from '../../stores/selection';
import type { Command } from '../../ui/commands';
import { notify } from '../../ui/notices';
import { useMazeStore } from '../store';
import { toggleDoor } from '../toggle-door';

export const TOOLS = {
  inspect: { label: 'Inspect', title: 'Click to inspect', icon: MousePointer2 },
  door: { label: 'Toggle doors', title: 'Click to open and close doors', icon: DoorOpen },
  path: { label: 'Show a path', title: 'Show the path between two cells', icon: Route },
};

type Tool = keyof typeof TOOLS;

/** Choosing the tool in hand puts it down. The path starts out from corner to corner. */
export function chooseTool(tool: Tool): void {
  const maze = useMazeStore();
  maze.tool = maze.tool === tool ? 'inspect' : tool;
  maze.pathEnds = maze.tool === 'path' ? [0, CELL_COUNT - 1] : null;
  useSelectionStore().select(null);
  useLayoutStore().show('memory-view');
}

export function applyTool(pixel: Pixel | undefined): void {
  const maze = useMazeStore();
  const mazeAddress = maze.location?.mazeAddress;
  const door = pixel && doorAtPixel(pixel, mazeAddress);
  if (maze.tool === 'path') {
    const cell = pixel && cellOfPixel(pixel, mazeAddress);
    maze.door = null;
    // Each click moves the older end.
    if (cell !== undefined) maze.pathEnds = [maze.pathEnds?.[1] ?? cell, cell];
  } else if (door) {
    maze.door = isDoor(door) ? door.cells : door;
    if (maze.tool === 'door') void (isDoor(door) ? toggleDoor(door) : notify(door.reason));
  } else if (maze.tool === 'inspect') maze.door = null;
}

export function toolCommands(): Command[] {
  const maze = useMazeStore();
  return (Object.keys(TOOLS) as Tool[]).map((tool) => ({
    ...IN_MEMORY_VIEW_MENU,
    id: `memoryView.tool.${tool}`,
    title: TOOLS[tool].title,
    enabled: () => maze.location !== null,
    checked: () => maze.tool === tool,
    run: () => chooseTool(tool),
  }));
}
