import { phrase, refuse } from "../../engine/phrase.ts";
import { battleFor, changeBattle, checkOpenBattle, fightsIn, playersOf, sideOf } from "../campaign/battle.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { BATTLES } from "./battles.ts";
import type { CityBattle } from "./facts.ts";
import type { SomeRules } from "./rulebook.ts";
import type { State } from "./state.ts";

/** Two players with two battles between them may agree to fight one for both squares. */
export const merging = {
  merge: {
    check: checkMerge,
    decide: (soFar, { battle, into }) => soFar.note({ type: "battles-merged", battle, into }),
    sender: ({ battle, into }) => ({ agreeOn: [battle, into] }),
    claim: ({ battle, into }) => phrase("vogen.claim.merge", { battle, into }),
  },
  "battles-merged": {
    fold(state, fact) {
      const gone = battleFor(BATTLES, state, fact);
      const left = state.battles.filter((battle) => battle !== gone);
      const widen = (into: CityBattle) => ({ ...into, territories: [...into.territories, ...gone.territories] });
      return { battles: changeBattle(left, fact.into, widen) };
    },
    tell: toldAs("vogen.fact.battles-merged"),
  },
} satisfies SomeRules;

function checkMerge(state: State, action: { battle: string; into: string }): Verdict {
  return checkOpenBattle(BATTLES, state, action, (battle) =>
    checkOpenBattle(BATTLES, state, { battle: action.into }, (into) => {
      if (battle === into) return refuse("merge-into-itself");
      if (!playersOf(battle).every((player) => fightsIn(into, player))) return refuse("merge-other-players");
      const locked = [battle, into].some((each) => playersOf(each).some((player) => sideOf(each, player).locked));
      return locked ? refuse("merge-after-lock") : undefined;
    }),
  );
}

/** The battles that could still be merged into this one. */
export function mergeableWith(state: State, into: CityBattle): CityBattle[] {
  return state.battles.filter(({ id }) => !checkMerge(state, { battle: id, into: into.id }));
}
