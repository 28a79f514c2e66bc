import { rollOne } from "../../engine/dice.ts";
import { refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { districtAt, indexOf } from "./city.ts";
import { checkPower } from "./holding.ts";
import { aimed } from "./orders.ts";
import type { SomeRules } from "./rulebook.ts";
import { changeSquare, fortsOn, squareAt, type State } from "./state.ts";

/** Once a round, and besides their order, the launcher's holder may fire at any fortification. */
export const missile = {
  missile: {
    check: aimed(checkMissile),
    decide(soFar, { player, territory }, dice) {
      const { city } = soFar.state;
      // The roll is the player's and not the target's, so aiming elsewhere buys no fresh one.
      const face = rollOne(dice, "missile", player);
      const first = squareAt(soFar.state, indexOf(city, territory)).built > 0 ? "built" : "base";
      const destroyed = face >= city.pack.missile.hitsOn ? first : "nothing";
      soFar.note({ type: "missile-fired", player, territory, face, destroyed });
    },
  },
  "missile-fired": {
    fold: (state, { player, territory, destroyed }) => ({
      missilesFired: [...state.missilesFired, player],
      squares: changeSquare(state, territory, ({ base, built }) => ({
        base: base - Number(destroyed === "base"),
        built: built - Number(destroyed === "built"),
      })),
    }),
    tell: toldAs("vogen.fact.missile-fired"),
  },
} satisfies SomeRules;

export function checkMissile(state: State, player: PlayerId, index: number): Verdict {
  const territory = districtAt(state.city, index).id;
  if (fortsOn(squareAt(state, index)) === 0) return refuse("nothing-to-hit", { territory });
  const spent = state.missilesFired.includes(player);
  return checkPower(state, player, "missile") ?? (spent ? refuse("missile-spent") : undefined);
}
