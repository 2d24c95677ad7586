import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { ProfileView } from '../../src-main/protocol/timing';

/** What the Profile pane has measured, for the editor and the timeline to show too. Null while the pane is closed. */
export const useProfileStore = defineStore('profile', () => ({ view: shallowRef<ProfileView | null>(null) }));
