import type { PlayerId } from "../../engine/seat.ts";
import { fightsIn, opponentsOf, playersOf, type AnyBattle } from "./battle.ts";
import { withdrawalOf, type Roster } from "./roster.ts";

function keeperOf(roster: Roster, player: PlayerId): PlayerId | undefined {
  const withdrawal = withdrawalOf(roster, player);
  if (!withdrawal) return player;
  const { volunteer } = withdrawal;
  return volunteer === undefined || withdrawalOf(roster, volunteer) ? undefined : volunteer;
}

/** Who plays a side: its player, or a garrison's volunteer, who never plays against themselves. Else the organiser. */
export function commanderOf(roster: Roster, battle: AnyBattle, side: PlayerId): PlayerId | undefined {
  const keeper = keeperOf(roster, side);
  if (keeper === side) return side;
  return opponentsOf(battle, side).some((opponent) => keeperOf(roster, opponent) === keeper) ? undefined : keeper;
}

/** The side of a battle that a player plays, if any. */
export function sidePlayedBy(roster: Roster, battle: AnyBattle, player: PlayerId): PlayerId | undefined {
  return playersOf(battle).find((side) => commanderOf(roster, battle, side) === player);
}

/** Who acts for these sides. Nobody, if one of them is the organiser's: a result needs two to agree on it. */
export function commandersOf(roster: Roster, battle: AnyBattle | undefined, sides: readonly PlayerId[]): PlayerId[] {
  const commanders = sides.map((side) => (battle && fightsIn(battle, side) ? commanderOf(roster, battle, side) : side));
  return commanders.every((each) => each !== undefined) ? commanders : [];
}
