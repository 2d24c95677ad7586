import type { Files } from './files';
import type { TextStore } from './store';
import type { Tasks } from './tasks';

/** All that the lab needs of the computer that it runs on. */
export interface Platform {
  files: Files;
  store: TextStore;
  tasks: Tasks;
}
