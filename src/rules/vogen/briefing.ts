import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { line, sum, type Line, type Sum } from "../../engine/sum.ts";
import { districtAt } from "./city.ts";
import type { CityBattle } from "./facts.ts";
import { landmarksHeld, meets, squaresHeld } from "./holding.ts";
import { fortsOn, isContested, playerOf, squareAt, squaresWhere, type State } from "./state.ts";
import { statueEffects } from "./statue.ts";

type Role = "attacker" | "defender";

/** Every contested square's battle, in the order in which the attacking pins were placed. */
export function briefings(state: State): CityBattle[] {
  const attackedAt = (index: number) => squareAt(state, index).pins[1]?.placed ?? 0;
  return squaresWhere(state, isContested)
    .sort((one, other) => attackedAt(one) - attackedAt(other))
    .map((index) => briefing(state, index));
}

/** The battle for one contested square, from the map as it stands. */
export function briefing(state: State, index: number): CityBattle {
  const { id } = districtAt(state.city, index);
  const { pins } = squareAt(state, index);
  const defender = known(pins[0], id).player;
  const attacker = known(pins[1], id).player;
  const side = (player: PlayerId, role: Role, { total, lines }: Sum) => ({
    points: total,
    lines,
    locked: false,
    effects: effectsOf(state, index, player, role),
  });
  const set = state.city.locations[index]?.mission;
  return {
    id,
    attacker,
    defender,
    mission: set?.mission ?? null,
    deployment: set?.deployment ?? null,
    decided: false,
    winner: null,
    sides: {
      [attacker]: side(attacker, "attacker", sum(armySize(state, attacker))),
      [defender]: side(defender, "defender", sum(armySize(state, defender), ...defences(state, index, attacker))),
    },
    territories: [id],
  };
}

function armySize(state: State, player: PlayerId): Line {
  const squares = squaresHeld(state, player);
  const size = state.city.pack.armySizes.findLast((row) => squares >= row.squares);
  return line("vogen.line.squares-held", size?.points ?? 0, { squares });
}

/** The square's fortifications, less those that the attacker's own landmarks cancel. */
function defences(state: State, index: number, attacker: PlayerId): Line[] {
  const square = squareAt(state, index);
  const { points } = state.city.pack.fortifications;
  const here = districtAt(state.city, index).location;
  let standing = fortsOn(square);
  if (standing === 0) return [];
  const lines = [line("vogen.line.fortifications", standing * points, { forts: standing })];
  const held = landmarksHeld(state, attacker, state.city.powers);
  for (const [place, { id, location }] of held.entries()) {
    // A location drawn as several squares still breaches once.
    if (held.findIndex((each) => each.id === id) < place) continue;
    const breach = location.holder?.breaches?.find((each) => each.location === here);
    const cancelled = Math.min(standing, breach?.cancels === "base" ? square.base : (breach?.cancels ?? 0));
    if (cancelled === 0) continue;
    standing -= cancelled;
    lines.push(line("vogen.line.breach", -cancelled * points, { forts: cancelled, location: id }));
  }
  return lines;
}

function effectsOf(state: State, index: number, id: PlayerId, side: Role): string[] {
  const { city } = state;
  const player = playerOf(state, id);
  const effects: string[] = [];
  for (const { location } of landmarksHeld(state, id, city.powers)) effects.push(...(location.holder?.effects ?? []));
  for (const row of city.locations[index]?.battleHere ?? []) {
    if (meets(city, player, row.if, { index, side })) effects.push(row.effect);
  }
  effects.push(...statueEffects(state, id, side));
  return effects.length > 1 ? [...new Set(effects)].sort() : effects;
}
