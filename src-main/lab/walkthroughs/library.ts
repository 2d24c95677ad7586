// Finds and reads walkthroughs, ours and the lecturer's.
import { dirname, join } from 'pathe';
import { isRefusal, Refusal } from '../../base/refusal';
import { MAZE_VOCABULARY } from '../../maze/vocabulary';
import type { Files } from '../../platform/files';
import type { WalkthroughEntry, WalkthroughSource } from '../../protocol/walkthroughs';
import { loadWalkthrough } from '../../walkthroughs/load';
import { looksLikeWalkthrough, parseWalkthrough } from '../../walkthroughs/parse';
import { SHIPPED_FILES, SHIPPED_WALKTHROUGHS } from '../../walkthroughs/shipped';
import { readText } from '../../workspace/read-text';
import { findProgram } from './programs';

const MOST_MEGABYTES = 1;
const MOST_LISTED = 200;

export function listWalkthroughs(folder: string | undefined, files: Files): WalkthroughEntry[] {
  if (folder === undefined)
    return SHIPPED_WALKTHROUGHS.flatMap((shipped) => entryOf({ shipped }, shipped, files));
  const names = files
    .list(folder)
    .map(({ name }) => name)
    .filter((name) => /^[^.].*\.(md|markdown)$/i.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  if (names.length > MOST_LISTED)
    throw new Refusal(`${folder} has more than ${MOST_LISTED} Markdown files. Open one of them by itself.`);
  return names.flatMap((name) => entryOf({ path: join(folder, name) }, name, files));
}

export function readWalkthrough(source: WalkthroughSource, files: Files): ReturnType<typeof loadWalkthrough> {
  const folder = 'path' in source ? dirname(files.resolve(source.path)) : undefined;
  const readBeside = (name: string): string | undefined =>
    folder === undefined ? SHIPPED_FILES.get(name) : readText(files, join(folder, name))?.text;
  return loadWalkthrough(textOf(source, files), MAZE_VOCABULARY, (setting) =>
    findProgram(setting, { files, folder, readBeside }),
  );
}

/** Nothing for a file that is other Markdown. One that can't be read is listed, with the reason. */
function entryOf(source: WalkthroughSource, name: string, files: Files): WalkthroughEntry[] {
  try {
    const text = textOf(source, files);
    if (!looksLikeWalkthrough(text)) return [];
    const { title, summary, steps } = parseWalkthrough(text, MAZE_VOCABULARY);
    const questionCount = steps.filter(({ question }) => question).length;
    return [{ source, title: title || name, summary, stepCount: steps.length, questionCount }];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [{ source, title: name, summary: error.message, stepCount: 0, questionCount: 0 }];
  }
}

function textOf(source: WalkthroughSource, files: Files): string {
  const text =
    'shipped' in source
      ? SHIPPED_FILES.get(source.shipped)
      : readText(files, source.path, MOST_MEGABYTES)?.text;
  if (text === undefined) throw new Refusal(`There is no walkthrough ${Object.values(source)[0]}.`);
  return text;
}
