import { known } from "../../../engine/known.ts";
import type { Random } from "../../../engine/random.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { findBattle } from "../../campaign/battle.ts";
import type { Action } from "../actions.ts";
import { counterAttackOn } from "../briefing.ts";
import { attemptsLeft, oddsNow } from "../conquest.ts";
import type { SectorBattle } from "../facts.ts";
import { guide, type Ghosts } from "../guide.ts";
import { indexOf } from "../land.ts";
import { turnOf, type View } from "../state.ts";
import { attackerChance, type BattleModel } from "../../../bots/battle-model.ts";
import type { Bot } from "../../../bots/bot.ts";
import { best, whim } from "../../../bots/routes.ts";
import { bestPlan } from "./best-plan.ts";
import { perksOf } from "./prospects.ts";
import { surveyOf, type Realm, type Survey } from "./survey.ts";

/** Races for a way to the hive, assaults it whenever it may, and strips its rivals of their own ways there. */
export function ghostsBot(model: BattleModel): Bot<Ghosts> {
  return (view, player, random) => {
    if (view.phase === "battles") return inBattles(view, player, model, random);
    if (!turnOf(view).includes(player)) return undefined;
    if (view.phase === "conquest") return bestAttempt(view, player, random) ?? { type: "pass", player };
    const plan = bestPlan(view, player, model, random);
    return plan && { type: "plan", ...plan };
  };
}

function bestAttempt(view: View, player: PlayerId, random: Random): Action | undefined {
  const survey = surveyOf(view);
  const realm = survey.realmOf(player);
  const attempts = attemptsLeft(view, player).flatMap(({ battle, targets }) =>
    targets.flatMap((territory) => {
      const prize = survey.prizeTo(realm, indexOf(view.land, territory));
      const value = prize > 0 ? prize * oddsNow(view, player, battle, territory).chance * whim(random) : 0;
      return value > 0 ? [{ battle: battle.id, territory, value }] : [];
    }),
  );
  const chosen = best(attempts, ({ value }) => value);
  return chosen && { type: "conquer", player, battle: chosen.battle, territory: chosen.territory };
}

function inBattles(view: View, player: PlayerId, model: BattleModel, random: Random): Action | undefined {
  const offered = view.battles.find(({ offer, defender }) => offer && defender === player);
  if (offered) {
    return { type: paysToCounter(view, offered, model) ? "counter-attack" : "decline", player, battle: offered.id };
  }
  return best(guide.candidates(view, player), (action) => {
    if ("early" in action) return -Infinity;
    switch (action.type) {
      case "cede": {
        const survey = surveyOf(view);
        const { attacker, defender } = known(findBattle(view.battles, action.battle), action.battle);
        const index = indexOf(view.land, action.territory);
        return appealOfCeding(survey, survey.realmOf(attacker), survey.realmOf(defender), index) * whim(random);
      }
      // The rules that a bastion earns must be named before the list is locked.
      case "roll-bastion":
      case "grant-rule":
        return 1 + whim(random);
      default:
        return action.type === "lock-list" ? 0 : -Infinity;
    }
  });
}

/** To whoever chooses: a winner takes the best, and a loser gives the least. */
function appealOfCeding(survey: Survey, winner: Realm, loser: Realm, index: number): number {
  return survey.map.land.options.cededBy === "winner" ? survey.prizeTo(winner, index) : -survey.worthTo(loser, index);
}

function paysToCounter(view: View, won: SectorBattle, model: BattleModel): boolean {
  const survey = surveyOf(view);
  const [winner, loser] = [survey.realmOf(won.defender), survey.realmOf(won.attacker)];
  const ceded = best(loser.sectors, (index) => appealOfCeding(survey, winner, loser, index));
  const prize = ceded === undefined ? 0 : survey.prizeTo(winner, ceded);
  if (prize <= 0) return false;
  const chance = attackerChance(model, counterAttackOn(view, won), perksOf);
  return chance * prize > (1 - chance) * survey.costOfDefeat(winner);
}
