import type { Services } from '../../protocol/contract';
import type { OpenWalkthrough, WalkthroughSource } from '../../protocol/walkthroughs';
import type { Walkthrough } from '../../walkthroughs/load';
import { judge, promptOf, reveal } from '../../walkthroughs/questions';
import type { LabContext } from '../context';
import { exampleOrigin, EXAMPLES } from './examples';
import { Lecture } from './lecture';
import { listWalkthroughs, readWalkthrough } from './library';
import { referenceSections } from './reference';

export function createWalkthroughsService(context: LabContext): Services['walkthroughs'] {
  const { files, project, session } = context;
  const lecture = new Lecture(context);

  return {
    walkthroughs: ({ folder }) => listWalkthroughs(folder, files),
    async open(source) {
      const walkthrough = await readWalkthrough(source, files);
      if ('mistakes' in walkthrough) return walkthrough;
      lecture.begin(walkthrough, source);
      return describe(walkthrough, source);
    },
    playing() {
      const { place } = lecture;
      return place ? { walkthrough: describe(place.walkthrough, place.source), index: place.index } : null;
    },
    async goTo({ index, animate }) {
      return (await lecture.goTo(index, animate)) ? session.frame().revision : null;
    },
    answer: ({ index, typed }) => judge(lecture.questionAt(index), typed, session),
    reveal: ({ index }) => reveal(lecture.questionAt(index)),
    close: () => lecture.end(),

    examples: () => EXAMPLES.map(({ id, title, pane }) => ({ id, title, pane })),
    openExample: ({ id }) => project.open(exampleOrigin(id)),
    reference: () => referenceSections(context.project.assembly.outline),
  };
}

/** All that the window may know of it: the answers stay here. */
function describe({ title, scenes }: Walkthrough, source: WalkthroughSource): OpenWalkthrough {
  const steps = scenes.map(({ title, text, staging, pseudocode, question }) => ({
    title,
    text,
    staging,
    pseudocode,
    prompt: question && promptOf(question),
  }));
  return { source, title, steps };
}
