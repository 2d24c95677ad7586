import { HANDOUT_FILE, isPrivate, MANIFEST_FILE } from '../../assignment/assignment';
import { isRefusal, Refusal, unlessRefused } from '../../base/refusal';
import { seededClock } from '../../debugger/history/clocks';
import type { Services } from '../../protocol/contract';
import type { LabContext } from '../context';
import { fragmentOf, momentIn } from './link';
import type { SharedMoment } from './link';

const TITLE_PREFIX = 'Link: ';

export function createLinksService(context: LabContext, grading: Services['grading']): Services['links'] {
  const { project, session } = context;

  /** The copy's title is part of its identity, so one that the reader has edited before is left alone. */
  function openCopy({ title, files, mainFile, settings }: SharedMoment): void {
    const originOf = (copy: number): { title: string; files: typeof files; mainFile: string } => ({
      title: `${TITLE_PREFIX}${title}${copy > 1 ? ` (${copy})` : ''}`,
      files,
      mainFile,
    });
    const isEdited = (copy: number): boolean =>
      project.drafts.list(originOf(copy)).length > 0 ||
      (project.title === originOf(copy).title && project.sources.unsaved.length > 0);
    let copy = 1;
    while (isEdited(copy)) copy++;
    project.open(originOf(copy), { settings });
  }

  return {
    fragment() {
      project.catchUp();
      return session.read(() => fragmentOf(presentMoment(context)));
    },

    async open({ link }) {
      const moment = momentIn(link);
      const { seed, inputs, step, test, endStep } = moment;
      openCopy(moment);
      const { id } = project;
      try {
        if (test !== undefined) await grading.debugTest({ test });
      } catch (error) {
        // A hidden test is not in the link, but its inputs are, and they are enough to repeat the run.
        if (!isRefusal(error)) throw error;
      }
      if (project.id !== id || !session.isLoaded) return;
      const now = test === undefined ? undefined : seededClock(seed);
      session.load(session.machine.program, { seed, edits: inputs, endStep, now });
      await session.seek(step);
    },
  };
}

function presentMoment({ project, session, debuggee }: LabContext): SharedMoment {
  const { assembly, assignment, sources, coursework } = project;
  const recording = assembly.program && session.isLoaded ? session.recording : undefined;
  const ofAssignment = coursework.isDeclared ? [MANIFEST_FILE, HANDOUT_FILE] : [];
  const used = [
    ...assembly.files,
    ...(assignment?.handIn ?? []),
    ...Object.keys(assignment?.given ?? {}),
    ...ofAssignment,
  ];
  const found = used.flatMap((name) => {
    const source = unlessRefused(() => sources.find(name));
    return source && (!source.readOnly || Object.hasOwn(assignment?.given ?? {}, name))
      ? [{ name, source }]
      : [];
  });
  const secret = found.find(({ source }) => isPrivate(source.path));
  if (secret)
    throw new Refusal(`A link would give ${secret.source.path} away. Make it from a student's folder.`);

  // A test runs the assignment's own given files, whatever the student has done to them.
  const isCheckersRun = recording && recording.machine.program !== assembly.program;
  return {
    title: project.title.replace(TITLE_PREFIX, '').slice(0, 200),
    mainFile: (isCheckersRun && assignment?.main) || project.mainFile,
    files: {
      ...Object.fromEntries(found.map(({ name, source }) => [name, source.text])),
      ...(isCheckersRun && assignment?.given),
    },
    settings: project.record.values.settings,
    seed: session.seed,
    inputs: recording?.inputs ?? [],
    step: recording?.step ?? 0,
    test: debuggee.test?.test,
    endStep: Number.isFinite(recording?.endStep) ? recording?.endStep : undefined,
  };
}
