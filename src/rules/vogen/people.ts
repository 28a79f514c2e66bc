import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { fightsIn, findBattle, opponentOf } from "../campaign/battle.ts";
import { giveBonus } from "../campaign/bonus.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { hasLeft, rosterFact } from "../campaign/roster.ts";
import type { ActionOf } from "./actions.ts";
import { districtAt, indexOf } from "./city.ts";
import type { Fact } from "./facts.ts";
import { fortsOn, squareAt, type State } from "./state.ts";

export function changePeople(state: State, action: PeopleAction): Fact[] {
  const { player } = action;
  const fact = rosterFact(state, action);
  if (action.type === "hand-over") return [fact];
  if (action.type === "withdraw") {
    if (action.land === "garrison") return [fact];
    return [fact, ...(state.phase === "orders" ? liftPins(state, (each) => each === player) : forfeits(state, player))];
  }
  const pins = action.territories.map((territory): Fact => ({ type: "owner-set", territory, owner: player }));
  // Whoever began this round has had their place in it, so leaving and coming back buys no second order.
  if (state.order.includes(player)) return [fact, ...pins];
  return [fact, ...pins, { type: "turn-added", player, now: state.phase === "orders" }];
}

function forfeits({ battles }: State, player: PlayerId): Fact[] {
  return battles
    .filter((battle) => !battle.decided && fightsIn(battle, player))
    .flatMap((battle): Fact[] => [
      { type: "battle-forfeited", player, title: battle.id },
      { type: "battle-decided", battle: battle.id, winner: opponentOf(battle, player), loser: player },
    ]);
}

/** Takes off the map those who left once the battles had opened. */
export function clearLeavers(state: State): Fact[] {
  return state.withdrawn.length === 0 ? [] : liftPins(state, (player) => hasLeft(state, player));
}

function liftPins({ squares, city }: State, leaves: (player: PlayerId) => boolean): Fact[] {
  return squares.flatMap(({ pins, built }, index) =>
    pins.flatMap(({ player }, place): Fact[] => {
      const territory = districtAt(city, index).id;
      return leaves(player) ? [{ type: "pin-removed", player, territory, razed: place === 0 ? built : 0 }] : [];
    }),
  );
}

export function overrule(state: State, { change, reason }: ActionOf<"overrule">): Fact[] {
  return [{ type: "overruled", reason }, changed(state, change)];
}

function changed(state: State, change: ActionOf<"overrule">["change"]): Fact {
  if (change.what === "bonus") {
    return giveBonus(known(findBattle(state.battles, change.battle), change.battle), change, change.battle);
  }
  const { territory } = change;
  if (change.what === "owner") return { type: "owner-set", territory, owner: change.owner };
  const index = indexOf(state.city, territory);
  const square = squareAt(state, index);
  // Built ones go first, and the location's own come back first.
  const added = Math.max(0, change.forts - fortsOn(square));
  const base = Math.min(change.forts, square.base + added, state.city.locations[index]?.forts ?? 0);
  return { type: "forts-set", territory, base, built: change.forts - base };
}
