import type { Client, Service } from './call';
import { debugCalls } from './debug';
import { gradingCalls, type GradingEvents } from './grading';
import { languageCalls } from './language';
import { picturesCalls, type PicturesEvents } from './pictures';
import { shellCalls, type ShellEvents } from './shell';
import { studioCalls, type StudioEvents } from './studio';
import { teachingCalls, type TeachingEvents } from './teaching';
import { workspaceCalls, type WorkspaceEvents } from './workspace';

/** Every request that the renderer can make, by service. */
export const contract = {
  debug: debugCalls,
  grading: gradingCalls,
  language: languageCalls,
  pictures: picturesCalls,
  shell: shellCalls,
  studio: studioCalls,
  teaching: teachingCalls,
  workspace: workspaceCalls,
};

/** Everything that main announces unasked, with its payload. */
export type LabEvents = GradingEvents &
  PicturesEvents &
  ShellEvents &
  StudioEvents &
  TeachingEvents &
  WorkspaceEvents;

export type Contract = typeof contract;
export type Services = { [Name in keyof Contract]: Service<Contract[Name]> };
export type Api = { [Name in keyof Contract]: Client<Contract[Name]> };
export type Emit = <Name extends keyof LabEvents>(event: Name, payload: LabEvents[Name]) => void;
