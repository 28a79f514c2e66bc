import type { Memory } from "./memory.ts";
import { useWatched } from "./store.ts";

export type Drafted<Value> = [value: Value, set: (value: Value) => void, forget: () => void];

/** What has been typed and not yet sent: `blank` until it is set. */
export function useDraftIn<Value>(memory: Memory<Value>, blank: Value): Drafted<Value> {
  const kept = useWatched(memory.read);
  return [kept === undefined ? blank : kept, memory.write, () => memory.write(undefined)];
}
