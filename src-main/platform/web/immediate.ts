// Gives a worker Node's `setImmediate`. A timer would wait 4 ms between two slices of a run, and halve its speed.
export function provideImmediate(): void {
  const callbacks = new Map<number, () => void>();
  const { port1, port2 } = new MessageChannel();
  let lastId = 0;
  port1.onmessage = ({ data: id }) => {
    const callback = callbacks.get(id);
    callbacks.delete(id);
    callback?.();
  };
  Object.assign(globalThis, {
    setImmediate(callback: () => void): number {
      callbacks.set(++lastId, callback);
      port2.postMessage(lastId);
      return lastId;
    },
    clearImmediate: (id: number) => callbacks.delete(id),
  });
}
