import type { Random } from "../../../engine/random.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { legalSquares } from "../candidates.ts";
import { indexOf } from "../city.ts";
import { victoryPoints, worth } from "../score.ts";
import { playerOf, type State } from "../state.ts";
import type { BattleModel } from "../../../bots/battle-model.ts";
import { best, Scout, stopsOf, valueOf, type Route } from "../../../bots/routes.ts";
import { chartOf } from "./chart.ts";
import { prospects } from "./prospects.ts";

/** How many pins ahead the bot looks, and how many while that shows it less than `enough` VP. */
const SIGHT = { usual: 6, furthest: 40, enough: 1.5 };
/** A run that is this many VP behind the best of its length is not followed further. */
const HOPELESS = 5;

/** The square that begins the best run of pins for the rounds that are left, with what that run is worth. */
export function bestPin(
  view: State,
  player: PlayerId,
  model: BattleModel,
  random: Random,
): { index: number; value: number } | undefined {
  const { city } = view;
  const { exits } = chartOf(city);
  const me = playerOf(view, player);
  const inReach = legalSquares(view, player, "place").map((id) => indexOf(city, id));
  let vp: number | undefined;
  let leading: Route | undefined;
  const scout = new Scout({
    size: exits.length,
    prospect: prospects(view, player, inReach, model, random),
    // Pins need not form a line: the best run may also go on from any pin that is already down.
    exits: (route) => (route === leading ? inReach.concat(exits[route.at] ?? []) : (exits[route.at] ?? [])),
    admits(route, index) {
      const need = city.locations[index]?.vpToEnter;
      if (!need) return true;
      vp ??= victoryPoints(view, player).total;
      return stopsOf(route).reduce((total, stop) => total + worth(city, stop, me), vp) >= need;
    },
  });

  let routes = inReach.map((at): Route => {
    const { gain, onward } = scout.prospect(at);
    return { at, before: undefined, value: gain, weight: onward };
  });
  let chosen = (leading = best(routes, valueOf));
  const left = Math.min(city.options.rounds - view.round + 1, SIGHT.furthest);
  for (let pins = 1; chosen && pins < left && (pins < SIGHT.usual || chosen.value < SIGHT.enough); pins++) {
    const least = (leading?.value ?? 0) - HOPELESS;
    routes = scout.extend(routes.filter(({ value }) => value > least));
    leading = best(routes, valueOf);
    if (leading && leading.value > chosen.value) chosen = leading;
  }
  const [index] = stopsOf(chosen);
  return chosen && index !== undefined ? { index, value: chosen.value } : undefined;
}
