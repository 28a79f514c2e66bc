import { fairStart } from "../campaign/fair-start.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { hasFeature, indexOf, neighboursOf } from "./land.ts";
import { FACILITIES } from "./features.ts";
import { clearLeavers, groundOf } from "./people.ts";
import { rulebook } from "./rulebook.ts";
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
  const soFar = rulebook.tryOut(view, action);
  clearLeavers(soFar);
  return { ...view, ...soFar.state };
}
