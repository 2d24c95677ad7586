const ASSETS = import.meta.glob<string>('../../assets/walkthroughs/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The walkthroughs that come with the lab, and the programs beside them, by file name. */
export const SHIPPED_FILES: ReadonlyMap<string, string> = new Map(
  Object.entries(ASSETS).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]),
);

/** In the order of teaching. */
export const SHIPPED_WALKTHROUGHS: string[] = [...SHIPPED_FILES.keys()]
  .filter((name) => name.endsWith('.md'))
  .sort();
