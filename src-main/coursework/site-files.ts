// The web edition's folder: the page as it was built, the workers, the hand-outs, and what ties them together.
import { zipSync } from 'fflate';
import { hashOf } from '../base/hash';
import { Refusal } from '../base/refusal';
import { SERVICE_WORKER, SITE_META, SITE_POLICY } from '../protocol/web';
import type { Site } from '../protocol/web';
import { isSameName } from '../workspace/names';
import type { Contents } from '../workspace/outputs';

type Built = Map<string, Uint8Array>;

export interface SiteHandout {
  title: string;
  contents: Record<string, Uint8Array>;
}

const PAGE = 'index.html';
/** Gives the workers' hashed names. */
const WORKERS_INDEX = 'index.json';
const APP_MANIFEST = 'manifest.json';
/** With it, an unchanged hand-out gives the same ZIP, and is not downloaded again. */
const SET_DATE = '2000-01-01T12:00:00';

export function siteFiles(page: Built, workers: Built, handouts: SiteHandout[]): Contents {
  const textOf = (built: Built, name: string): string => new TextDecoder().decode(built.get(name));
  const scripts: Omit<Site, 'handouts'> = JSON.parse(textOf(workers, WORKERS_INDEX));
  const offered = handouts.map(({ title, contents }) => {
    const zip = zipSync(contents, { mtime: SET_DATE });
    return { title, zip, file: `handouts/${hashOf(zip).slice(0, 16)}.zip`, folder: folderFor(title) };
  });
  const twice = offered.find(
    ({ folder }, index) => offered.findIndex((other) => isSameName(other.folder, folder)) < index,
  );
  if (twice)
    throw new Refusal(
      `Two assignments are titled "${twice.title}". Students' folders are named by the title, so give each its own.`,
    );

  const site: Site = {
    ...scripts,
    handouts: offered.map(({ title, file, folder }) => ({ title, file, folder })),
  };
  const named: Contents = {
    ...Object.fromEntries([...page].filter(([path]) => path !== PAGE)),
    ...Object.fromEntries([...workers].filter(([path]) => path.includes('/'))),
    ...Object.fromEntries(offered.map(({ file, zip }) => [file, zip])),
  };
  // The page comes after all that it names, so that a folder which is being served stays whole.
  const contents = {
    ...named,
    [APP_MANIFEST]: appManifest(Object.keys(named)),
    [PAGE]: pageFor(textOf(page, PAGE), site),
  };
  const paths = Object.keys(contents);
  const version = hashOf([...paths, contents[PAGE]].join()).slice(0, 16);
  return {
    ...contents,
    [SERVICE_WORKER]: `const SITE_FILES = ${JSON.stringify({ version, paths, policy: SITE_POLICY })};\n${textOf(workers, SERVICE_WORKER)}`,
  };
}

function folderFor(title: string): string {
  return title.replace(/^\.|[\\/:*?"<>|]/g, '-');
}

function pageFor(html: string, site: Site): string {
  const attribute = (text: string): string =>
    text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${SITE_POLICY}" />`,
    '<meta name="referrer" content="no-referrer" />',
    `<meta name="${SITE_META}" content="${attribute(JSON.stringify(site))}" />`,
    `<link rel="manifest" href="${APP_MANIFEST}" crossorigin="use-credentials" />`,
  ];
  const waiting =
    'Beta Lab is loading. It needs JavaScript and a recent browser, and must be opened through a web server.';
  return html
    .replace('<title>', () => `${tags.join('\n    ')}\n    <title>`)
    .replace('<div id="app">', `<div id="app"><p style="margin: 2rem">${waiting}</p>`);
}

function appManifest(paths: string[]): string {
  const icons = paths.flatMap((src) => {
    const size = /^lab\/icon-(\d+)-.*\.png$/.exec(src)?.[1];
    return size ? { src, sizes: `${size}x${size}`, type: 'image/png' } : [];
  });
  return JSON.stringify(
    { name: 'Beta Lab', start_url: './', scope: './', display: 'standalone', icons },
    undefined,
    2,
  );
}
