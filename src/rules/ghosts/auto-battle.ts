import type { Dice } from "../../engine/dice.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { line, sum, type Sum } from "../../engine/sum.ts";
import { sideOf } from "../campaign/battle.ts";
import { autoBattleDice } from "../campaign/results.ts";
import type { Result, SectorBattle } from "./facts.ts";
import type { State } from "./state.ts";

/** What a side adds to its two dice. */
export function autoBonus({ land: { pack } }: State, battle: SectorBattle, player: PlayerId): Sum {
  const { points, rollBonus, bastionDice } = sideOf(battle, player);
  const size = Math.floor((points - pack.army.points) / pack.autoBattle.pointsPerBonus);
  return sum(
    rollBonus > 0 && line("ghosts.line.power-stations", rollBonus, { tier: rollBonus }),
    bastionDice > 0 && line("ghosts.line.bastions", bastionDice, { tier: bastionDice }),
    size > 0 && line("ghosts.line.army-size", size, { points }),
  );
}

export function autoBattle(state: State, battle: SectorBattle, dice: Dice): Result {
  const total = (player: PlayerId) => {
    const [first, second] = autoBattleDice(battle, player, dice);
    return sum(line("ghosts.line.dice", first + second, { first, second }), ...autoBonus(state, battle, player).lines);
  };
  const auto = { attacker: total(battle.attacker), defender: total(battle.defender) };
  return { winner: auto.attacker.total > auto.defender.total ? battle.attacker : battle.defender, moral: true, auto };
}
