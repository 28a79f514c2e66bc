import { fairStart } from "../campaign/fair-start.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { groundOf } from "./check-people.ts";
import { evolve } from "./evolve.ts";
import { changePeople, clearLeavers } from "./people.ts";
import type { State } from "./state.ts";

export function suggestStart(state: State): string[] {
  const { graph, locations } = state.city;
  return fairStart(state, groundOf(state), graph, (index) => locations[index] !== undefined);
}

/** The map after a legal action, with any land that waits for the round's end already given up. */
export function outlook(state: State, action: PeopleAction): State {
  const after = changePeople(state, action).reduce(evolve, state);
  return clearLeavers(after).reduce(evolve, after);
}
