// Finds and reads walkthroughs, ours and the lecturer's.
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isRefusal, Refusal } from '../../base/refusal';
import type { WalkthroughEntry, WalkthroughSource } from '../../protocol/walkthroughs';
import { loadWalkthrough } from '../../walkthroughs/load';
import { looksLikeWalkthrough, parseWalkthrough } from '../../walkthroughs/parse';
import { SHIPPED_FILES, SHIPPED_WALKTHROUGHS } from '../../walkthroughs/shipped';
import { orRefuse, readTextFile } from '../../workspace/files';
import type { Paths } from '../../workspace/paths';

const MOST_MEGABYTES = 1;
const MOST_LISTED = 200;

export function listWalkthroughs(folder: string | undefined, paths: Paths): WalkthroughEntry[] {
  if (folder === undefined)
    return SHIPPED_WALKTHROUGHS.flatMap((shipped) => entryOf({ shipped }, shipped, paths));
  const names = orRefuse('list', folder, () => readdirSync(paths.check(folder)))
    .filter((name) => /^[^.].*\.(md|markdown)$/i.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
  if (names.length > MOST_LISTED)
    throw new Refusal(`${folder} has more than ${MOST_LISTED} Markdown files. Open one of them by itself.`);
  return names.flatMap((name) => entryOf({ path: join(folder, name) }, name, paths));
}

export function readWalkthrough(source: WalkthroughSource, paths: Paths): ReturnType<typeof loadWalkthrough> {
  return loadWalkthrough(textOf(source, paths), (name) =>
    'shipped' in source
      ? SHIPPED_FILES.get(name)
      : readTextFile(paths.check(resolve(dirname(source.path), name)))?.text,
  );
}

/** Nothing for a file that is other Markdown. One that can't be read is listed, with the reason. */
function entryOf(source: WalkthroughSource, name: string, paths: Paths): WalkthroughEntry[] {
  try {
    const text = textOf(source, paths);
    if (!looksLikeWalkthrough(text)) return [];
    const { title, summary, steps } = parseWalkthrough(text);
    const questionCount = steps.filter(({ question }) => question).length;
    return [{ source, title: title || name, summary, stepCount: steps.length, questionCount }];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [{ source, title: name, summary: error.message, stepCount: 0, questionCount: 0 }];
  }
}

function textOf(source: WalkthroughSource, paths: Paths): string {
  const text =
    'shipped' in source
      ? SHIPPED_FILES.get(source.shipped)
      : readTextFile(paths.check(source.path), MOST_MEGABYTES)?.text;
  if (text === undefined) throw new Refusal(`There is no walkthrough ${Object.values(source)[0]}.`);
  return text;
}
