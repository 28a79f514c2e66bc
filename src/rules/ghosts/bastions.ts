import { own } from "../../engine/known.ts";
import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { battleFor, checkFights, checkOpenBattle, sideOf, withSide, type InBattle } from "../campaign/battle.ts";
import type { Verdict } from "../campaign/rulebook.ts";
import { titleOf, whereIs } from "./battle-ids.ts";
import { BATTLES, toldAt } from "./battles.ts";
import type { SectorSide } from "./facts.ts";
import type { SomeRules } from "./rulebook.ts";
import type { State } from "./state.ts";

/** A lead in command bastions gives dice before a battle, and each success a special rule for one unit. */
export const bastions = {
  "roll-bastion": {
    check: (state, action) =>
      checkSide(state, action, ({ bastionDice, specialRules }) => {
        if (bastionDice === 0) return refuse("no-bastion-dice", { player: action.player });
        return specialRules === null ? undefined : refuse("bastion-rolled", { player: action.player });
      }),
    decide(soFar, action, dice) {
      const [{ player }, battle] = [action, battleFor(BATTLES, soFar.state, action)];
      const faces = dice.roll("bastion", `${battle.id}/${player}`, sideOf(battle, player).bastionDice);
      const earned = faces.filter((face) => face >= soFar.state.land.pack.bastion.earnsOn).length;
      soFar.note({ type: "bastion-rolled", ...whereIs(battle), player, faces, earned });
    },
  },
  "bastion-rolled": {
    fold: (state, { battle, player, faces, earned }) =>
      BATTLES.change(state, battle, (each) => withSide(each, player, { specialRules: earned, bastionFaces: faces })),
    tell: ({ player, faces, earned, ...where }) => [
      phrase("ghosts.fact.bastion-rolled", { battle: titleOf(where), player, faces: faces.join(", "), earned }),
    ],
  },

  "grant-rule": {
    check: (state, action) =>
      checkSide(state, action, ({ grants, specialRules }) => {
        const { player, unit, rule } = action;
        if (grants.length >= (specialRules ?? 0)) return refuse("no-rule-earned", { player });
        if (!own(state.land.pack.specialRules, rule)) return refuse("no-such-rule", { id: rule });
        if (grants.some((grant) => grant.unit === unit)) return refuse("unit-named");
        return grants.some((grant) => grant.rule === rule) ? refuse("rule-named", { rule }) : undefined;
      }),
    decide: (soFar, { player, unit, rule, ...action }) =>
      soFar.note({ type: "rule-granted", ...whereIs(battleFor(BATTLES, soFar.state, action)), player, unit, rule }),
  },
  "rule-granted": {
    fold: (state, { battle, player, unit, rule }) =>
      BATTLES.change(state, battle, (each) =>
        withSide(each, player, { grants: [...sideOf(each, player).grants, { unit, rule }] }),
      ),
    tell: toldAt("ghosts.fact.rule-granted"),
  },
} satisfies SomeRules;

function checkSide(
  state: State,
  action: InBattle & { player: PlayerId },
  then: (side: SectorSide) => Verdict,
): Verdict {
  const { player } = action;
  return checkOpenBattle(BATTLES, state, action, (each) => checkFights(each, player) ?? then(sideOf(each, player)));
}
