/** Gives a function that starts each action once those before it have ended, whether well or not. */
export function createQueue(): (action: () => Promise<void>) => Promise<void> {
  let last = Promise.resolve();
  return (action) => {
    const done = last.then(action);
    last = done.catch(() => {});
    return done;
  };
}
