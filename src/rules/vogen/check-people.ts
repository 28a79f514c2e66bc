import { LIMITS } from "../../engine/limits.ts";
import { refuse, type Refusal } from "../../engine/phrase.ts";
import { checkBonus } from "../campaign/bonus.ts";
import { checkOwner, type Ground } from "../campaign/check-people.ts";
import type { ActionOf } from "./actions.ts";
import { fortsOn, hasPin, isContested, squareAt, type State } from "./state.ts";

export function groundOf(state: State): Ground {
  const { pack, districts, graph } = state.city;
  return {
    pack,
    mostPlayers: LIMITS.players,
    landOf: (player) => districts.filter((_, index) => hasPin(squareAt(state, index), player)).map(({ id }) => id),
    checkStart(territory) {
      const index = graph.indexOf.get(territory);
      if (index === undefined) return refuse("no-such-territory", { id: territory });
      return squareAt(state, index).pins.length > 0 ? refuse("start-held", { territory }) : undefined;
    },
  };
}

export function checkOverrule(state: State, { change }: ActionOf<"overrule">): Refusal | undefined {
  if (change.what === "bonus") return checkBonus(state.battles, change);
  const { territory } = change;
  const index = state.city.graph.indexOf.get(territory);
  if (index === undefined) return refuse("no-such-territory", { id: territory });
  const square = squareAt(state, index);
  if (change.what === "owner") {
    if (isContested(square)) return refuse("fought-over", { territory });
    return checkOwner(state, groundOf(state), change, square.pins[0]?.player ?? null);
  }
  const { most } = state.city.pack.fortifications;
  if (change.forts === fortsOn(square)) return refuse("no-change");
  if (change.forts < fortsOn(square)) return undefined;
  if (state.city.locations[index]?.openGround) return refuse("open-ground", { territory });
  return change.forts > most ? refuse("too-many-forts", { most }) : undefined;
}
