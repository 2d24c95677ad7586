import type { Services } from '../../protocol/contract';

/** What only a native window can do. */
export type Desktop = Pick<
  Services['shell'],
  'choosePath' | 'ask' | 'setFullScreen' | 'setMenus' | 'setAppearance'
>;
