export type SourceKind = 'assembly' | 'c' | 'yaml' | 'prose';

export function kindOf(name: string): SourceKind {
  if (/\.[ch]$/i.test(name)) return 'c';
  if (/\.ya?ml$/i.test(name)) return 'yaml';
  return /\.md$/i.test(name) ? 'prose' : 'assembly';
}

export const isAssembly = (name: string): boolean => kindOf(name) === 'assembly';
