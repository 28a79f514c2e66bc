import type { Dice } from "../../engine/dice.ts";
import { opponentOf, sideOf } from "../campaign/battle.ts";
import type { CityBattle, Fact } from "./facts.ts";

const POINTS_FOR_A_BONUS = 100;

/** Our auto-battle, since the club has none: two dice a side, and the larger army adds 1 for each full 100 points more. */
export function rollOff(battle: CityBattle, dice: Dice): Fact {
  const total = (player: string) => {
    const lead = sideOf(battle, player).points - sideOf(battle, opponentOf(battle, player)).points;
    const bonus = Math.floor(Math.max(0, lead) / POINTS_FOR_A_BONUS);
    return dice.roll("auto-battle", `${battle.id}/${player}`, 2).reduce((sum, face) => sum + face, bonus);
  };
  const { id, attacker, defender } = battle;
  const [attack, defence] = [total(attacker), total(defender)];
  const winner = attack > defence ? attacker : defender;
  const throws: [number, number] = [Math.max(attack, defence), Math.min(attack, defence)];
  return { type: "battle-decided", battle: id, winner, loser: opponentOf(battle, winner), throws };
}
