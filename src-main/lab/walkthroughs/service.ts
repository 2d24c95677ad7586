import type { Services } from '../../protocol/contract';
import type { OpenWalkthrough, WalkthroughSource } from '../../protocol/walkthroughs';
import type { Walkthrough } from '../../walkthroughs/load';
import type { LabContext } from '../context';
import { exampleOrigin, EXAMPLES } from './examples';
import { Lecture } from './lecture';
import { referenceSections } from './reference';

// These bring the Markdown parser and the shipped texts, which the web edition's first load does without.
const library = (): Promise<typeof import('./library')> => import('./library');
const questions = (): Promise<typeof import('../../walkthroughs/questions')> =>
  import('../../walkthroughs/questions');

export function createWalkthroughsService(context: LabContext): Services['walkthroughs'] {
  const { files, project, session } = context;
  const lecture = new Lecture(context);

  return {
    walkthroughs: async ({ folder }) => (await library()).listWalkthroughs(folder, files),
    async open(source) {
      const walkthrough = await (await library()).readWalkthrough(source, files);
      if ('mistakes' in walkthrough) return walkthrough;
      lecture.begin(walkthrough, source);
      return describe(walkthrough, source);
    },
    async playing() {
      const { place } = lecture;
      return place
        ? { walkthrough: await describe(place.walkthrough, place.source), index: place.index }
        : null;
    },
    async goTo({ index, animate }) {
      return (await lecture.goTo(index, animate)) ? session.frame().revision : null;
    },
    answer: async ({ index, typed }) => (await questions()).judge(lecture.questionAt(index), typed, session),
    reveal: async ({ index }) => (await questions()).reveal(lecture.questionAt(index)),
    close: () => lecture.end(),

    examples: () => EXAMPLES.map(({ id, title, pane }) => ({ id, title, pane })),
    openExample: ({ id }) => project.open(exampleOrigin(id)),
    reference: () => referenceSections(context.project.assembly.outline),
  };
}

/** All that the window may know of it: the answers stay here. */
async function describe({ title, scenes }: Walkthrough, source: WalkthroughSource): Promise<OpenWalkthrough> {
  const { promptOf } = await questions();
  const steps = scenes.map(({ title, text, staging, pseudocode, question }) => ({
    title,
    text,
    staging,
    pseudocode,
    prompt: question && promptOf(question),
  }));
  return { source, title, steps };
}
