import type { Unplayed } from "./campaign.ts";
import { canonicalJson } from "./json.ts";
import type { ClubFact, Entry } from "./log.ts";
import type { Deed, Typed } from "./rule-set.ts";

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
 * The facts to tell of an entry, or of the deed that it has been amended to. The first release marked no result, but one
 * that the clock gave with no player's word behind it can only be of an unplayed battle.
 */
export function factsToTell(entry: Entry, { action, facts }: Deed = entry): readonly Typed[] {
  if (entry.actor.role !== "clock" || !("battle" in action) || confirmedIn(entry) !== undefined) return facts;
  if (canonicalJson(action) !== canonicalJson(entry.action)) return facts;
  const unplayed: NotPlayed = { by: "deadline" };
  return facts.map((fact) =>
    fact.type === "battle-decided" && "battle" in fact && fact.battle === action.battle ? { unplayed, ...fact } : fact,
  );
}
