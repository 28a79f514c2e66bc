import { own } from "../../engine/known.ts";
import { inThisTab, onThisDevice, type Memory } from "./memory.ts";
import { tellWatchers } from "./store.ts";

/** The link that a game's page was opened with. */
interface Link {
  readonly id: string;
  readonly token: string;
}

/** React must be given the same object for as long as a draft is unchanged. */
const parsed = new Map<string, unknown>();

function watched<Value>(name: string, memory: Memory<Value>): Memory<Value> {
  return {
    read() {
      if (!parsed.has(name)) parsed.set(name, memory.read());
      return parsed.get(name) as Value | undefined;
    },
    write(value) {
      memory.write(value);
      parsed.set(name, value);
      tellWatchers();
    },
  };
}

/** A value that is the same in all of this device's tabs. */
export function deviceDraft<Value>(name: string): Memory<Value> {
  return watched(name, onThisDevice(name));
}

const TAB = "tab.";
const draftsIn = (game: string) => deviceDraft<Record<string, unknown>>(`drafts.${game}`);

// A tab left open would otherwise write its old copy over what was typed in another.
globalThis.addEventListener?.("storage", ({ key }) => {
  for (const name of parsed.keys()) if (!name.startsWith(TAB) && (key?.endsWith(name) ?? true)) parsed.delete(name);
  tellWatchers();
});

/** It is the link's, so neither another seat on this device nor the next holder of this seat is shown it. */
export function gameDraft<Value>({ id, token }: Link, subject: string): Memory<Value> {
  const [drafts, name] = [draftsIn(id), `${token} ${subject}`];
  return {
    read: () => own(drafts.read() ?? {}, name) as Value | undefined,
    write: (value) => drafts.write({ ...drafts.read(), [name]: value }),
  };
}

/** For what belongs to no game yet, or is too large to share the device's room with its links. */
export function tabDraft<Value>(name: string): Memory<Value> {
  return watched(TAB + name, inThisTab(name));
}

export function forgetDrafts(game: string): void {
  draftsIn(game).write(undefined);
}
