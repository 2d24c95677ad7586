import { Refusal, unlessRefused } from '../../base/refusal';
import type { WalkthroughSource } from '../../protocol/walkthroughs';
import type { Walkthrough } from '../../walkthroughs/load';
import { Player } from '../../walkthroughs/player';
import type { Question } from '../../walkthroughs/questions';
import type { Scene } from '../../walkthroughs/rehearsal';
import type { Origin } from '../../workspace/origin';
import type { LabContext } from '../context';

interface LecturePlace {
  walkthrough: Walkthrough;
  source: WalkthroughSource;
  index: number;
}

interface Playing extends LecturePlace {
  player: Player;
  /** What to go back to afterwards. */
  before: { origin: Origin; seed: number };
}

/** The walkthrough that is playing, if any. Its program is the open project: its own folder, or else a copy in memory. */
export class Lecture {
  private playing: Playing | undefined;
  private isOpeningProject = false;
  private projectId = 0;

  constructor(private readonly context: LabContext) {
    context.project.onChanged(() => {
      if (!this.playing || this.isOpeningProject || context.project.id === this.projectId) return;
      this.playing = undefined;
      context.emit('walkthroughEnded', null);
    });
  }

  get place(): LecturePlace | undefined {
    return this.playing;
  }

  begin(walkthrough: Walkthrough, source: WalkthroughSource): void {
    const { project, session } = this.context;
    const before = this.playing?.before ?? { origin: project.origin, seed: session.seed };
    this.openProgram(walkthrough);
    this.playing = { walkthrough, source, index: 0, player: new Player(session, walkthrough), before };
  }

  /** False, and nothing moves, if the program has been saved with changes: the walkthrough must be read again. */
  async goTo(index: number, animate: boolean): Promise<boolean> {
    const { project } = this.context;
    const { walkthrough, player } = this.current;
    this.sceneAt(index);
    if (project.folder && project.sources.unsaved.length === 0 && !this.hasTextsOf(walkthrough)) return false;
    this.current.index = index;
    if (!this.shows(walkthrough)) this.openProgram(walkthrough);
    await player.goTo(index, animate);
    return true;
  }

  questionAt(index: number): Question {
    const { question } = this.sceneAt(index);
    if (!question) throw new Refusal('This step asks no question.');
    return question;
  }

  end(): void {
    if (!this.playing) return;
    const { origin, seed } = this.playing.before;
    this.playing = undefined;
    this.context.project.open(origin);
    this.context.session.reset(seed);
  }

  private get current(): Playing {
    if (!this.playing) throw new Refusal('No walkthrough is playing.');
    return this.playing;
  }

  private sceneAt(index: number): Scene {
    const scene = this.current.walkthrough.scenes.at(index);
    if (!scene) throw new Refusal(`The walkthrough has no step ${index + 1}.`);
    return scene;
  }

  private hasTextsOf({ files }: Walkthrough): boolean {
    const { sources } = this.context.project;
    return Object.entries(files).every(
      ([name, text]) => unlessRefused(() => sources.find(name))?.text === text,
    );
  }

  private shows(walkthrough: Walkthrough): boolean {
    const { mainFile, sources } = this.context.project;
    return mainFile === walkthrough.mainFile && sources.unsaved.length === 0 && this.hasTextsOf(walkthrough);
  }

  /** Opens the program as it was rehearsed: in its own folder if that has it so, where its author can then save it. */
  private openProgram(walkthrough: Walkthrough): void {
    const { project } = this.context;
    const { title, files, assignment, mainFile, folder } = walkthrough;
    const copy = { title, files, mainFile };
    this.isOpeningProject = true;
    try {
      if (this.playing) this.setEditsAside(this.playing.walkthrough);
      if (folder) project.open({ folder, mainFile });
      if (folder && this.shows(walkthrough)) return;
      project.open(copy, { assignment });
      if (this.setEditsAside(walkthrough)) project.open(copy, { assignment });
    } finally {
      this.isOpeningProject = false;
      this.projectId = project.id;
    }
  }

  /** Unsaved edits are not lost: they move to a project of their own. Says whether there were any. */
  private setEditsAside({ title, files, assignment, mainFile }: Walkthrough): boolean {
    const { project } = this.context;
    const drafts = project.sources.unsaved.map(({ draft, name }) => ({ ...draft, name }));
    if (drafts.length === 0) return false;
    project.discard();
    const time = new Date().toLocaleString('en-GB');
    project.open({ title: `${title} (edited ${time})`, files, mainFile }, { assignment });
    project.change((sources) => drafts.forEach((draft) => sources.restore(draft)));
    return true;
  }
}
