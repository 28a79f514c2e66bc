import { fairStart } from "../campaign/fair-start.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { clearLeavers, groundOf } from "./people.ts";
import { rulebook } from "./rulebook.ts";
import type { State } from "./state.ts";

export function suggestStart(state: State): string[] {
  const { graph, locations } = state.city;
  return fairStart(state, groundOf(state), graph, (index) => locations[index] !== undefined);
}

/** The map after a legal action, with any land that waits for the round's end already given up. */
export function outlook(state: State, action: PeopleAction): State {
  const soFar = rulebook.tryOut(state, action);
  clearLeavers(soFar);
  return soFar.state;
}
