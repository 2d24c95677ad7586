import { shallowRef } from 'vue';

export const MASK_MODES = { door: 'Door', free: 'Free', practice: 'Practice' };

export const maskMode = shallowRef<keyof typeof MASK_MODES>('door');
