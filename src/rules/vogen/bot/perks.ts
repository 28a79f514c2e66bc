import type { CityBattle } from "../facts.ts";
import type { Pack } from "../pack.ts";

/** Every effect counts for its side, but the fallen statue's counts against it. */
export function perksOf(pack: Pack): (side: CityBattle["sides"][string]) => number {
  return ({ effects }) => effects.reduce((perks, effect) => perks + (effect === pack.statue?.effect ? -1 : 1), 0);
}
