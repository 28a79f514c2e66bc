import { known } from "../../../engine/known.ts";
import type { Random } from "../../../engine/random.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import type { Plan } from "../facts.ts";
import type { View } from "../state.ts";
import type { BattleModel } from "../../../bots/battle-model.ts";
import { best, Scout, stopsOf, valueOf, whim, type Route } from "../../../bots/routes.ts";
import { prospects } from "./prospects.ts";
import { surveyOf, type Realm, type Survey } from "./survey.ts";

/** How many of the map's prizes are weighed in full as the end of a flight. */
const FLIGHTS = 3;
/** What a point kept back for a counter-attack is worth. */
const A_RESERVE_POINT = 0.1;
/** A march that is this far behind the best of its length is not followed further. */
const HOPELESS = 10;

/** The march that promises most, with the points left over in reserve. It takes no account of anyone's plan. */
export function bestPlan(view: View, player: PlayerId, model: BattleModel, random: Random): Plan | undefined {
  const { land } = view;
  const survey = surveyOf(view);
  const realm = survey.realmOf(player);
  const flights = realm.spaceports.length > 0 ? flightsFor(survey, realm, random) : [];
  const scout = new Scout({
    size: land.sectors.length,
    prospect: prospects(view, realm, model, random),
    exits({ at }) {
      const near = land.graph.neighbours[at] ?? [];
      return realm.spaceports.includes(at) ? flights.concat(near) : near;
    },
  });

  const { movementPoints } = land.pack;
  let routes = realm.sectors.map((at): Route => ({ at, before: undefined, value: 0, weight: 1 }));
  let [chosen, most] = [routes[0], 0];
  for (let steps = 1; steps <= movementPoints; steps++) {
    const longer = scout.extend(routes);
    const leading = best(longer, valueOf);
    if (!leading) break;
    const value = leading.value - steps * A_RESERVE_POINT;
    if (value > most) [chosen, most] = [leading, value];
    // A first step into one's own land is wasted, since the march could have begun there.
    routes = longer.filter(
      ({ at, value }) => value > leading.value - HOPELESS && (steps > 1 || survey.ownerOf(at) !== realm),
    );
  }
  const [from, ...steps] = stopsOf(chosen).map((index) => known(land.sectors[index], index).id);
  return from === undefined ? undefined : { player, from, steps, reserve: movementPoints - steps.length };
}

function flightsFor(survey: Survey, realm: Realm, random: Random): number[] {
  const peaceful = survey.ownerOf(survey.chart.hive) === realm;
  const top: { index: number; value: number }[] = [];
  for (const index of survey.chart.prizes) {
    const owner = survey.ownerOf(index);
    if (owner === realm || (owner && peaceful)) continue;
    // A neutral sector is had for the asking, and another's about one time in three.
    const value = survey.prizeTo(realm, index) * (owner ? 1 / 3 : 1) * whim(random);
    const place = top.findLastIndex((each) => each.value >= value) + 1;
    if (place < FLIGHTS) top.splice(place, 0, { index, value });
  }
  return top.slice(0, FLIGHTS).map(({ index }) => index);
}
