// What an assignment asks to be handed in, and the ways to break that.
import { isSource, type Assignment } from '../assignment/assignment';

export type HandInRules = Pick<
  Assignment,
  'handIn' | 'optional' | 'pages' | 'team' | 'archive' | 'studentId' | 'given'
>;

export interface Breach {
  /** The assignment's penalty for it, if it can have one. */
  kind?: keyof Assignment['penalties'];
  message: string;
}

export function mostPagesOf(name: string, { optional, pages }: HandInRules): number | undefined {
  return optional.find(({ file }) => file === name)?.pages ?? pages[name];
}

export const requiredSources = ({ handIn }: HandInRules): string[] => handIn.filter(isSource);

export const MOST_SOURCE_MEGABYTES = 2;
/** For a report, or any other file that is no source. */
export const MOST_DOCUMENT_MEGABYTES = 20;
