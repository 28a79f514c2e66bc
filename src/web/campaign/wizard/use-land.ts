import { useMemo } from "react";
import { known } from "../../../engine/known.ts";
import { seededRandom } from "../../../engine/random.ts";
import type { Land, MapRules } from "../../../rules/description.ts";
import type { BattlesPack } from "../../../rules/campaign/pack.ts";
import { freshRandom } from "../../host/fresh-random.ts";
import { onlyOn, type Seated } from "./seated.ts";
import type { Draft, Wizard } from "./use-wizard.ts";

type MapChoice = Pick<Draft, "own" | "house" | "seed">;

/** Draws a start for each player who has none on the map that the wizard has once `part` is changed. */
export type DrawStarts = (order: readonly Seated[], part?: Partial<MapChoice>) => void;

/** The wizard has no map until the lots are first drawn. */
export function useLand({ setUp: { rules }, draft, pack, change }: Wizard): { land?: Land; seat: DrawStarts } {
  const mapRules = known(rules.map, rules.id);
  const { own, house, seed, options } = draft;
  const seats = draft.seated.length;
  const land = useMemo(
    () => (seats > 0 ? landOf(mapRules, { own, house, seed }, pack, seats) : undefined),
    [mapRules, own, house, seed, pack, seats],
  );
  const seat: DrawStarts = (order, part) => {
    const { map, starts } = landOf(mapRules, { ...draft, ...part }, pack, order.length);
    const kept = onlyOn(starts ?? map.territories.map(({ id }) => id), order);
    change({ ...part, seated: mapRules.drawStarts({ setup: { options, pack, map }, starts }, kept, freshRandom()) });
  };
  return { land, seat };
}

function landOf(mapRules: MapRules, { own, house, seed }: MapChoice, pack: BattlesPack, players: number): Land {
  const { map, starts } = (own ?? house ?? {}) as Partial<Land>;
  return mapRules.land({ map, starts, pack, players }, seededRandom(seed));
}
