import type { DockviewApi, SerializedDockview } from 'dockview-vue';
import type { Arrangement } from '../../../pane-kit/arrangement';
import { useSetting } from '../../../stores/settings';
import { fitLayout, homesOf } from './fit-layout';
import { keepingPlace } from './keeping-place';
import { fitsProgram, isUsual, paneById, panes } from './pane-registry';
import { PartialView } from './partial-view';

/** Keeps the dock's panes those of the open program, and remembers where the user put them for each kind of program. */
export class Arranger {
  private readonly stored = useSetting<Record<string, SerializedDockview | undefined>>('lab.layouts', {});
  private readonly partialView: PartialView;
  /** The layout as it was last loaded or saved. */
  private known = '';

  constructor(
    private readonly dock: DockviewApi,
    private arrangement: Arrangement,
  ) {
    this.partialView = new PartialView(dock);
    this.load(this.storedLayout());
  }

  /** Takes up another kind of program, or the same with other panes. Shows `inFront`, and a pane being typed in. */
  refit(arrangement: Arrangement, inFront: string[]): void {
    const typedIn = document.activeElement
      ?.closest('[contenteditable], input')
      ?.closest<HTMLElement>('[data-pane]');
    keepingPlace(() => {
      this.partialView.show([]);
      if (arrangement.kind !== this.arrangement.kind) this.save();
      this.arrangement = arrangement;
      this.load(this.storedLayout());
      for (const paneId of [...inFront, typedIn?.dataset.pane ?? '']) this.show(paneId);
    });
  }

  restoreDefault(): void {
    keepingPlace(() => {
      this.partialView.show([]);
      this.load(undefined);
      this.stored.value[this.arrangement.kind] = this.dock.toJSON();
    });
  }

  /** With no panes, shows all again. */
  showOnly(paneIds: string[]): void {
    keepingPlace(() => this.partialView.show(paneIds));
  }

  /** Brings a pane to the front, giving it a tab if it has none. */
  show(paneId: string): void {
    const { dock } = this;
    const pane = paneById(paneId);
    if (!pane || dock.getPanel(paneId)) return dock.getPanel(paneId)?.api.setActive();
    const [referenceGroup = dock.groups[0]] = homesOf(pane, this.arrangement).flatMap((id) =>
      dock.groups.filter((group) => group.id === id),
    );
    dock.addPanel({ id: pane.id, title: pane.title, component: 'pane', position: { referenceGroup } });
  }

  /** Only a change is saved, so that what is stored keeps the places of panes that this project lacks. */
  save(): void {
    const layout = this.dock.toJSON();
    if (this.partialView.isOn || JSON.stringify(layout) === this.known) return;
    this.known = JSON.stringify(layout);
    this.stored.value[this.arrangement.kind] = layout;
  }

  private storedLayout(): SerializedDockview | undefined {
    return this.stored.value[this.arrangement.kind] ?? this.arrangement.formerLayout;
  }

  /** A layout that is damaged gives way to the default. */
  private load(layout: SerializedDockview | undefined): void {
    try {
      const wanted = panes.value.filter(
        (pane) => isUsual(pane) || (fitsProgram(pane) && layout?.panels[pane.id]),
      );
      this.dock.fromJSON(fitLayout(wanted, this.arrangement, layout), { reuseExistingPanels: true });
      this.known = JSON.stringify(this.dock.toJSON());
    } catch (error) {
      if (!layout) throw error;
      this.load(undefined);
    }
  }
}
