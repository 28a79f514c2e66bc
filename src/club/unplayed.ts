import { isSame } from "../engine/json.ts";
import type { Entry } from "../engine/log.ts";
import type { AcceptedAction, Guide, Typed } from "../engine/rule-set.ts";
import type { ClubFact } from "./facts.ts";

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

/** The facts to tell of an entry, or of the deed that it has been amended to, with every unplayed result marked. */
export function factsToTell({ campaign }: Guide, entry: Entry, deed: AcceptedAction = entry): readonly Typed[] {
  const byClock = entry.actor.role === "clock" && confirmedIn(entry) === undefined && isSame(deed.action, entry.action);
  return campaign?.markUnplayed(deed, byClock) ?? deed.facts;
}
