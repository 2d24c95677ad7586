import { Refusal } from '../../base/refusal';
import type { WalkthroughSource } from '../../protocol/walkthroughs';
import type { Walkthrough } from '../../walkthroughs/load';
import { Player } from '../../walkthroughs/player';
import type { Question } from '../../walkthroughs/questions';
import type { Scene } from '../../walkthroughs/rehearsal';
import type { Origin } from '../../workspace/origin';
import type { LabContext } from '../context';

interface Place {
  walkthrough: Walkthrough;
  source: WalkthroughSource;
  index: number;
}

interface Playing extends Place {
  player: Player;
  /** What to go back to afterwards. */
  before: { origin: Origin; seed: number };
}

/** The walkthrough that is playing, if any. Its program is the open project, as a copy in memory. */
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

  get place(): Place | undefined {
    return this.playing;
  }

  begin(walkthrough: Walkthrough, source: WalkthroughSource): void {
    const { project, session } = this.context;
    const before = this.playing?.before ?? { origin: project.origin, seed: session.seed };
    this.openProgram(walkthrough);
    this.playing = { walkthrough, source, index: 0, player: new Player(session, walkthrough), before };
  }

  async goTo(index: number, animate: boolean): Promise<void> {
    const { project } = this.context;
    const { walkthrough, player } = this.current;
    this.sceneAt(index);
    this.current.index = index;
    if (project.sources.unsaved.length > 0 || project.mainFile !== walkthrough.mainFile)
      this.openProgram(walkthrough);
    await player.goTo(index, animate);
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

  /** Opens the program as it was written. Edits to it are not lost: they move to a project of their own. */
  private openProgram({ title, files, mainFile }: Walkthrough): void {
    const { project } = this.context;
    const original = { title, files, mainFile };
    this.isOpeningProject = true;
    try {
      project.open(original);
      const drafts = project.sources.unsaved.map(({ draft }) => draft);
      if (drafts.length > 0) {
        project.discard();
        project.open({ ...original, title: `${title} (edited ${new Date().toLocaleString('en-GB')})` });
        project.change((sources) => drafts.forEach((draft) => sources.restore(draft)));
        project.open(original);
      }
    } finally {
      this.isOpeningProject = false;
      this.projectId = project.id;
    }
  }
}
