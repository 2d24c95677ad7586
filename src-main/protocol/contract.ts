import type { Client, Service } from './call';
import { classroomCalls, type ClassroomEvents } from './classroom';
import { debugCalls } from './debug';
import { gradingCalls, type GradingEvents } from './grading';
import { languageCalls } from './language';
import { imagesCalls } from './images';
import { linksCalls } from './links';
import { shellCalls, type ShellEvents } from './shell';
import { timingCalls } from './timing';
import { tilesCalls, type TilesEvents } from './tiles';
import { walkthroughsCalls, type WalkthroughsEvents } from './walkthroughs';
import { workspaceCalls, type WorkspaceEvents } from './workspace';

/** Every request that the renderer can make, by service. */
export const contract = {
  classroom: classroomCalls,
  debug: debugCalls,
  timing: timingCalls,
  grading: gradingCalls,
  language: languageCalls,
  links: linksCalls,
  images: imagesCalls,
  shell: shellCalls,
  tiles: tilesCalls,
  walkthroughs: walkthroughsCalls,
  workspace: workspaceCalls,
};

/** Everything that main announces unasked, with its payload. */
export type LabEvents = ClassroomEvents &
  GradingEvents &
  ShellEvents &
  TilesEvents &
  WalkthroughsEvents &
  WorkspaceEvents;

export type Contract = typeof contract;
export type Services = { [Name in keyof Contract]: Service<Contract[Name]> };
export type Api = { [Name in keyof Contract]: Client<Contract[Name]> };
export type Emit = <Name extends keyof LabEvents>(event: Name, payload: LabEvents[Name]) => void;
