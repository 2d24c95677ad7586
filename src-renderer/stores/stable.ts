import isEqual from 'fast-deep-equal/es6';
import { computed, type ComputedRef } from 'vue';

/** A `computed` that keeps its former value while the new one is equal, so that what depends on it does not run again. */
export function stableComputed<Value>(read: () => Value): ComputedRef<Value> {
  return computed((former?: Value) => {
    const value = read();
    return isEqual(former, value) ? (former as Value) : value;
  });
}
