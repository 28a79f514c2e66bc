import { fairStart } from "../campaign/fair-start.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { groundOf } from "./check-people.ts";
import { hasFeature, indexOf, neighboursOf } from "./land.ts";
import { FACILITIES } from "./features.ts";
import { FactsSoFar } from "./facts-so-far.ts";
import { changePeople, clearLeavers } from "./people.ts";
import type { View } from "./state.ts";

export function suggestStart(view: View): string[] {
  const { land } = view;
  const prizes = new Set([
    ...neighboursOf(land, land.hive),
    ...land.sectors
      .filter(({ id }) => [...FACILITIES, "spaceport" as const].some((feature) => hasFeature(land, id, feature)))
      .map(({ id }) => indexOf(land, id)),
  ]);
  return fairStart(view, groundOf(view), land.graph, (index) => prizes.has(index));
}

/** The map after a legal action, with any land that waits for the round's end already given up. */
export function outlook(view: View, action: PeopleAction): View {
  const soFar = new FactsSoFar(view);
  changePeople(soFar, action);
  clearLeavers(soFar);
  return { ...view, ...soFar.state };
}
