import type { DockviewApi, DockviewGroupPanel, IDockviewPanel } from 'dockview-vue';

/** A group's size, as shares of the dock's. */
interface GroupShare {
  group: DockviewGroupPanel;
  width: number;
  height: number;
}

/** A tab that was taken out of its group, to show beside another of the same group. */
interface MovedTab {
  panel: IDockviewPanel;
  home: DockviewGroupPanel;
  index: number;
}

interface PlacedGroup {
  group: DockviewGroupPanel;
  box: DOMRect;
}

/**
 * Hides all groups but some, for a while. Dockview would bring the others back at their old sizes in pixels,
 * which crushes some of them if the window has changed meanwhile; this brings them back in proportion.
 */
export class PartialView {
  private usualShares: GroupShare[] | undefined;
  private movedTabs: MovedTab[] = [];

  constructor(private readonly dock: DockviewApi) {}

  get isOn(): boolean {
    return this.usualShares !== undefined;
  }

  /** With no panes, shows every group again. */
  show(paneIds: string[]): void {
    const { dock } = this;
    const panels = paneIds.flatMap((id) => dock.getPanel(id) ?? []);
    this.returnTabs();
    if (panels.length === 0) return this.end();

    this.usualShares ??= this.visibleGroups().map(({ group }) => ({
      group,
      width: group.width / dock.width,
      height: group.height / dock.height,
    }));
    for (const { group } of panels) group.api.setVisible(true);
    this.separate(panels);
    const shown = panels.map(({ group }) => group);
    for (const group of dock.groups) if (!shown.includes(group)) group.api.setVisible(false);
    this.resize(evenShares(this.visibleGroups()));
  }

  /** Gives each panel a group to itself, and brings it to the front. */
  private separate(panels: IDockviewPanel[]): void {
    const lastOfHome = new Map<DockviewGroupPanel, IDockviewPanel>();
    for (const panel of panels) {
      const home = panel.group;
      const neighbour = lastOfHome.get(home);
      lastOfHome.set(home, panel);
      if (!neighbour) continue;
      this.movedTabs.unshift({ panel, home, index: home.panels.indexOf(panel) });
      panel.api.moveTo({ group: neighbour.group, position: 'right', skipSetActive: true });
    }
    for (const panel of panels) panel.group.model.openPanel(panel, { skipSetGroupActive: true });
  }

  private returnTabs(): void {
    for (const { panel, home, index } of this.movedTabs.splice(0))
      if (this.dock.groups.includes(home) && this.dock.panels.includes(panel))
        panel.api.moveTo({ group: home, index, skipSetActive: true });
  }

  private end(): void {
    if (!this.usualShares) return;
    for (const group of this.dock.groups) group.api.setVisible(true);
    this.resize(this.usualShares.filter(({ group }) => this.dock.groups.includes(group)));
    this.usualShares = undefined;
  }

  /** From left to right, and then from top to bottom. */
  private visibleGroups(): PlacedGroup[] {
    return this.dock.groups
      .filter((group) => group.api.isVisible)
      .map((group) => ({ group, box: group.element.getBoundingClientRect() }))
      .sort((a, b) => a.box.left - b.box.left || a.box.top - b.box.top);
  }

  /** Each resize takes its room from the groups after it. A second round settles those that met a least size. */
  private resize(shares: GroupShare[]): void {
    for (const { group, width, height } of [...shares, ...shares]) {
      group.api.setSize({
        width: Math.round(width * this.dock.width),
        height: Math.round(height * this.dock.height),
      });
    }
  }
}

/** Each group gets as much as the others in its row and its column. */
function evenShares(placed: PlacedGroup[]): GroupShare[] {
  return placed.map(({ group, box }) => {
    const row = placed.filter((other) => other.box.top < box.bottom - 1 && other.box.bottom > box.top + 1);
    const column = placed.filter((other) => other.box.left < box.right - 1 && other.box.right > box.left + 1);
    return {
      group,
      width: 1 / new Set(row.map((other) => other.box.left)).size,
      height: 1 / new Set(column.map((other) => other.box.top)).size,
    };
  });
}
