import { amendmentIn, isClubs, loggedActionOf, lastJudged, undoneIn } from "../../../engine/history.ts";
import { canonicalJson } from "../../../engine/json.ts";
import type { Amendment, Entry, LoggedAction } from "../../../engine/log.ts";

export type Fate = "fell" | "revised" | "returned" | "undone";

/** What later amendments have done to each entry that they touched. `log` is newest first, and may be only its end. */
export function fatesIn(log: readonly Entry[]): Map<number, Fate> {
  const inOrder = log.toReversed();
  const { entries, fallen } = lastJudged(inOrder);
  const returned = new Set(log.flatMap((entry) => amendmentIn(entry)?.returned ?? []));
  const fates = new Map<number, Fate>([...undoneIn(inOrder)].map((seq) => [seq, "undone"]));
  for (const entry of log) {
    const now = entries.get(entry.seq) ?? entry;
    if (fallen.has(entry.seq)) fates.set(entry.seq, "fell");
    else if (now !== entry && !isAlike(entry, now)) fates.set(entry.seq, "revised");
    else if (returned.has(entry.seq)) fates.set(entry.seq, "returned");
  }
  return fates;
}

type Why = NonNullable<Amendment["redo"]>[number]["why"];

/** Why an amendment took away a player's plan or lock, until they act again or the round changes. `log` is newest first. */
export function redoFor(log: readonly Entry[], player: string, round: number): Why | undefined {
  const undone = undoneIn(log.toReversed());
  for (const entry of log) {
    const { action } = entry;
    if (!isClubs(action) && (entry.round !== round || ("player" in action && action.player === player))) break;
    const mine = amendmentIn(entry)?.redo?.find((each) => each.player === player);
    if (mine && !undone.has(entry.seq)) return mine.why;
  }
  return undefined;
}

/** Whether two deeds rolled and caused the same. */
export function isAlike(one: LoggedAction, other: LoggedAction): boolean {
  const outcome = (deed: LoggedAction) =>
    canonicalJson([deed.dice.map(({ faces }) => faces), loggedActionOf(deed).facts]);
  return outcome(one) === outcome(other);
}
