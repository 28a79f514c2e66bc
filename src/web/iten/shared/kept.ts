import { deviceDraft } from "../../app/draft-store.ts";
import { useWatched } from "../../app/store.ts";

/** A value that is stored on this device at every change, and is the same in all its tabs. */
export interface Kept<Value> {
  get(): Value;
  set(value: Value): void;
}

export function keep<Value>(name: string, atFirst: Value): Kept<Value> {
  const memory = deviceDraft<Value>(name);
  return { get: () => memory.read() ?? atFirst, set: memory.write };
}

export function useKept<Value>({ get }: Kept<Value>): Value {
  return useWatched(get);
}
