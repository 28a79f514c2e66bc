import { known } from "../../../engine/known.ts";
import type { Random } from "../../../engine/random.ts";
import { plannedBattles } from "../briefing.ts";
import { oddsOf } from "../conquest.ts";
import { assaultOf, hiveStatus } from "../hive.ts";
import type { View } from "../state.ts";
import { attackerChance, type BattleModel } from "../../../bots/battle-model.ts";
import { CLOSED, whim, type Country, type Prospect } from "../../../bots/routes.ts";
import { surveyOf, type Realm } from "./survey.ts";
import type { SectorSide } from "../facts.ts";

/** Of rival claims the earlier step wins, so the best prize comes first. */
const HASTE = 0.9;
/** For each step nearer to the hive than any sector so far, to a player who cannot fly there. */
const A_STEP_NEARER = 1.2;
const THROWS = 36;
const AT_HOME: Prospect = { gain: 0, onward: HASTE };

/** What a step into each sector would bring a player. */
export function prospects(view: View, realm: Realm, model: BattleModel, random: Random): Country["prospect"] {
  const { player } = realm;
  const survey = surveyOf(view);
  const { hive, sites } = survey.chart;
  const away = (index: number) => sites[index]?.stepsToHive ?? 0;
  const nearest = realm.spaceports.length > 0 ? 0 : Math.min(...realm.sectors.map(away));
  const risk = survey.costOfDefeat(realm);
  const chances = new Map<Realm, number>();

  function attack(index: number, owner: Realm, prize: number): Prospect {
    // It stakes no more on a battle than the battle could win.
    if (view.hive.owner === player || prize <= risk) return CLOSED;
    if (index === hive && assaultOf(view, player) !== "ready") return CLOSED;
    const { id } = known(view.land.sectors[index], index);
    const odds = oddsOf(view, player, id, false, 0);
    const lastChance = index === hive && hiveStatus(view).winsAfter === view.round;
    // There is one assault, so it waits while a foothold might still better the roll.
    if (index === hive && !odds.adjacent && !lastChance) return CLOSED;
    const chance = chances.get(owner) ?? chanceAt(id);
    chances.set(owner, chance);
    const gain = (chance * prize * odds.chance) / THROWS - (lastChance ? 0 : (1 - chance) * risk);
    return { gain, onward: HASTE * chance };
  }

  function chanceAt(territory: string): number {
    const [battle] = plannedBattles(view, { player, from: territory, steps: [territory], reserve: 0 });
    return attackerChance(model, known(battle, territory), perksOf);
  }

  return (index) => {
    const owner = survey.ownerOf(index);
    if (owner === realm) return AT_HOME;
    const prize = (survey.prizeTo(realm, index) + A_STEP_NEARER * Math.max(0, nearest - away(index))) * whim(random);
    return owner ? attack(index, owner, prize) : { gain: prize, onward: HASTE };
  };
}

/** As in the auto-battle, each tier of power stations or of bastions is one advantage. */
export function perksOf({ rollBonus, bastionDice }: SectorSide): number {
  return rollBonus + bastionDice;
}
