import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { toldAs, type ActionRule, type Verdict } from "../campaign/rulebook.ts";
import type { ActionOf } from "./actions.ts";
import { districtAt, indexOf } from "./city.ts";
import type { Fact } from "./facts.ts";
import { aimed, checkSquare, waitingAfter } from "./orders.ts";
import type { SomeRules } from "./rulebook.ts";
import { changeSquare, fortsOn, hasPin, isContested, squareAt, type State } from "./state.ts";

export const fortifications = {
  fortify: {
    check: aimed(checkFortify),
    decide: (soFar, { player, territory }) => soFar.note({ type: "fortified", player, territory }),
  },
  fortified: {
    fold: (state, { player, territory }) => ({
      squares: changeSquare(state, territory, ({ built }) => ({ built: built + 1 })),
      waiting: waitingAfter(state, player),
    }),
    tell: toldAs("vogen.fact.fortified"),
  },
  "forts-set": {
    fold: (state, { territory, base, built }) => ({ squares: changeSquare(state, territory, () => ({ base, built })) }),
    tell: ({ territory, base, built }) => [phrase("people.fact.forts", { territory, forts: base + built })],
  },
} satisfies SomeRules;

export function checkFortify(state: State, player: PlayerId, index: number): Verdict {
  const square = squareAt(state, index);
  const territory = districtAt(state.city, index).id;
  const { most } = state.city.pack.fortifications;
  if (!hasPin(square, player)) return refuse("no-pin", { territory });
  if (isContested(square)) return refuse("contested", { territory });
  if (state.city.locations[index]?.openGround) return refuse("open-ground", { territory });
  return fortsOn(square) >= most ? refuse("fully-fortified", { territory, most }) : undefined;
}

export const fortsOverrule: ActionRule<State, ActionOf<"overrule">["change"] & { what: "forts" }, Fact> = {
  check: (state, { territory, forts }) =>
    checkSquare(state, territory, (index) => {
      const [standing, { most }] = [fortsOn(squareAt(state, index)), state.city.pack.fortifications];
      if (forts === standing) return refuse("no-change");
      if (forts < standing) return undefined;
      if (state.city.locations[index]?.openGround) return refuse("open-ground", { territory });
      return forts > most ? refuse("too-many-forts", { most }) : undefined;
    }),
  decide(soFar, { territory, forts }) {
    const index = indexOf(soFar.state.city, territory);
    const square = squareAt(soFar.state, index);
    // Built ones go first, and the location's own come back first.
    const added = Math.max(0, forts - fortsOn(square));
    const base = Math.min(forts, square.base + added, soFar.state.city.locations[index]?.forts ?? 0);
    soFar.note({ type: "forts-set", territory, base, built: forts - base });
  },
};
