import type { Unplayed } from "./campaign.ts";
import { canonicalJson } from "./json.ts";
import type { ClubFact } from "../club/facts.ts";
import type { Entry } from "./log.ts";
import type { AcceptedAction, Typed } from "./rule-set.ts";

/** Marks a result, in its action and its fact, as that of a battle that nobody played. */
export interface NotPlayed {
  /** What it was too late for: a deadline, or the campaign's last night. */
  readonly by: "deadline" | "finish";
  readonly rule?: Unplayed;
}

/** The proposal that an entry confirmed. Its id is the `seq` of the entry that made it. */
function confirmedIn({ facts }: Entry): string | undefined {
  return (facts as ClubFact[]).flatMap((fact) =>
    fact.type === "club/proposal-closed" && fact.outcome === "confirmed" ? [fact.proposal] : [],
  )[0];
}

/** When an entry's action was made: a result is that of the people who reported it, whenever it was confirmed. */
export function playedAt(entry: Entry): number {
  return Number(confirmedIn(entry)) || entry.seq;
}

/**
 * The facts to tell of an entry, or of the deed that it has been amended to, with a mark on each unplayed result that
 * has none: a withdrawn player's, and any that the first release's clock gave with no player's word behind it.
 */
export function factsToTell(entry: Entry, { action, facts }: AcceptedAction = entry): readonly Typed[] {
  const byClock =
    entry.actor.role === "clock" &&
    confirmedIn(entry) === undefined &&
    canonicalJson(action) === canonicalJson(entry.action);
  return facts.map((fact, at) => {
    if (fact.type !== "battle-decided") return fact;
    if (facts[at - 1]?.type === "battle-forfeited") return { unplayed: { by: "withdrawal" }, ...fact };
    const isSettled = byClock && "battle" in action && "battle" in fact && fact.battle === action.battle;
    return isSettled ? { unplayed: { by: "deadline" }, ...fact } : fact;
  });
}
