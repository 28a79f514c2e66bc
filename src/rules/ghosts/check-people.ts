import { refuse, type Refusal } from "../../engine/phrase.ts";
import { checkBonus } from "../campaign/bonus.ts";
import { checkOwner, type Ground } from "../campaign/check-people.ts";
import type { ActionOf } from "./actions.ts";
import { MOST_PLAYERS } from "./features.ts";
import { hasFeature } from "./land.ts";
import { ownerOf, sectorsOf, type State } from "./state.ts";

export function groundOf(state: State): Ground {
  const { pack, graph, hive } = state.land;
  return {
    pack,
    mostPlayers: MOST_PLAYERS,
    landOf: (player) => sectorsOf(state, player),
    checkStart(territory) {
      if (!graph.indexOf.has(territory)) return refuse("no-such-territory", { id: territory });
      if (territory === hive) return refuse("start-in-hive");
      if (ownerOf(state, territory) !== null) return refuse("start-held", { territory });
      const entered = state.forces.some(({ legs }) => legs.some((leg) => leg.territory === territory));
      return entered ? refuse("start-on-a-march", { territory }) : undefined;
    },
  };
}

export function checkOverrule(state: State, { change }: ActionOf<"overrule">): Refusal | undefined {
  if (change.what === "bonus") {
    return checkBonus([...state.battles, ...state.upcoming.filter(({ lapsed }) => !lapsed)], change);
  }
  const { territory } = change;
  if (!state.land.graph.indexOf.has(territory)) return refuse("no-such-territory", { id: territory });
  // Marches, briefings and conquests all read the map as it stood when the orders closed.
  if (state.phase !== "orders") return refuse("map-stands-still");
  if (change.what === "owner") return checkOwner(state, groundOf(state), change, ownerOf(state, territory));
  if (territory === state.land.hive || change.feature === "hive-city") return refuse("hive-stays");
  return hasFeature(state.land, territory, change.feature) === change.present ? refuse("no-change") : undefined;
}
