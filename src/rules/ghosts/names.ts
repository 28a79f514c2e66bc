import { playersOf, sideOf } from "../campaign/battle.ts";
import type { Fact } from "./facts.ts";
import { indexOf } from "./land.ts";
import { seatOf, type State } from "./state.ts";

/** An imported log may have been edited. This throws on a fact that would plant an unknown player or sector. */
export function mustKnow(state: State, fact: Fact): void {
  const players = (...ids: (string | null)[]) => ids.forEach((id) => id !== null && seatOf(state, id));
  const sectors = (...ids: string[]) => ids.forEach((id) => indexOf(state.land, id));
  if ("player" in fact) players(fact.player);
  if ("winner" in fact) players(fact.winner);
  if ("territory" in fact) sectors(fact.territory);
  switch (fact.type) {
    case "planned":
      return sectors(fact.from, ...fact.steps);
    case "step-taken":
      return sectors(fact.at, fact.leg.from, fact.leg.territory);
    case "meeting-opened":
      return players(...fact.absent, ...fact.order.map(({ player }) => player));
    case "owner-set":
      return players(fact.owner);
    case "hive-held":
      return players(fact.owner, fact.barred, ...fact.assaulted);
    case "campaign-over":
      return players(...fact.winners);
    case "marches-begun":
    case "counter-attacked":
      for (const { player, from, at, legs } of "forces" in fact ? fact.forces : []) {
        players(player);
        sectors(from, at, ...legs.flatMap((leg) => [leg.from, leg.territory]));
      }
      for (const battle of "battles" in fact ? fact.battles : [fact.opened]) {
        players(...playersOf(battle));
        sectors(battle.site, battle.territory ?? battle.site);
        for (const player of playersOf(battle)) sideOf(battle, player);
      }
  }
}
