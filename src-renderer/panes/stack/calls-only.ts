import type { Ref } from 'vue';
import { useSetting } from '../../stores/settings';

/** Whether the stack is folded to one row a call. */
export const useCallsOnly = (): Ref<boolean> => useSetting('stack.callsOnly', false);
