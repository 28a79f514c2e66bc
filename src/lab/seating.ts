import { known } from "../engine/known.ts";
import { shuffled, type Random } from "../engine/random.ts";
import type { Entrant } from "../rules/description.ts";

/**
 * The players for one turn of a rotation, in seat order. Each keeps their start and team. `random` must be the same
 * for every turn of one rotation: it draws who follows whom, which turning alone would never change.
 */
export function rotated(
  players: readonly Entrant[],
  atHome: ReadonlySet<Entrant>,
  turn: number,
  random: Random,
): Entrant[] {
  const order = shuffled(players, random);
  const away = players.filter((player) => !atHome.has(player));
  const moving = shuffled(away, random);
  const shift = turn + Math.floor(turn / players.length);
  return order.map((_, seat) => {
    const player = known(order[(seat + turn) % order.length], seat);
    const place = moving.indexOf(player);
    return place < 0 ? player : { ...player, faction: known(moving[(place + shift) % moving.length], place).faction };
  });
}

/** No faction comes twice until all have come once. */
export function drawFactions(factions: readonly string[], players: number, random: Random): string[] {
  const bag = shuffled(factions, random);
  const drawn = Array.from({ length: players }, (_, seat) => known(bag[seat % bag.length], seat));
  return shuffled(drawn, random);
}
