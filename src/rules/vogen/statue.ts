import { refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { checkPower, meets } from "./holding.ts";
import { checkTurn } from "./orders.ts";
import type { Condition } from "./pack.ts";
import type { SomeRules } from "./rulebook.ts";
import { playerOf, type State } from "./state.ts";

/** Its holder may topple it once in a campaign, which troubles those who revere it in the next round's battles. */
export const statue = {
  "topple-statue": {
    check: (state, { player }) => checkTurn(state, player) ?? checkTopple(state, player),
    decide: (soFar, { player }) => soFar.note({ type: "statue-toppled", player }),
  },
  "statue-toppled": { fold: ({ round }) => ({ statueFell: round }), tell: toldAs("vogen.fact.statue-toppled") },
} satisfies SomeRules;

function checkTopple(state: State, player: PlayerId): Verdict {
  const { statue } = state.city.pack;
  if (!statue) return refuse("no-such-power");
  if (state.statueFell !== null) return refuse("statue-fallen");
  const willing = meets(state.city, playerOf(state, player), statue.toppledBy);
  return checkPower(state, player, "topple-statue") ?? (willing ? undefined : refuse("statue-revered", { player }));
}

export function statueEffects(state: State, player: PlayerId, side: Condition["side"]): string[] {
  const { statue } = state.city.pack;
  if (!statue || state.statueFell !== state.round - 1) return [];
  return meets(state.city, playerOf(state, player), statue.troubles, { side }) ? [statue.effect] : [];
}
