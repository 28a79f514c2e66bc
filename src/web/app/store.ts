import { useSyncExternalStore } from "react";

const watchers = new Set<() => void>();

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Shows a value that is kept outside React. `read` must give the same object for as long as it is unchanged. */
export function useWatched<Value>(read: () => Value): Value {
  return useSyncExternalStore(watch, read, read);
}

/** Has every watched value read again. Only those that have changed are drawn again. */
export function tellWatchers(): void {
  for (const watcher of watchers) watcher();
}

/** One value that code outside React sets and a component shows. */
export function makeStore<Value>(): [use: () => Value | undefined, set: (value: Value | undefined) => void] {
  let current: Value | undefined;
  const useValue = () => useWatched(() => current);
  return [useValue, (value) => ((current = value), tellWatchers())];
}
