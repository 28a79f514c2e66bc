import { known, own } from "../engine/known.ts";

/** An assumption about games on a real table, which no club's results have been fitted to. All three are percentages. */
export interface BattleModel {
  /** How often an army wins against one that it outweighs by a tenth. At 50, size counts for nothing. */
  readonly edge: number;
  /** How much larger an army counts for each advantage in its briefing. */
  readonly perk: number;
  /** How many missions are drawn, and go to a side on victory points. */
  readonly drawn: number;
}

export const DEFAULT_MODEL: BattleModel = { edge: 60, perk: 3, drawn: 20 };

export const MODEL_BOUNDS: Readonly<Record<keyof BattleModel, { least: number; most: number }>> = {
  edge: { least: 50, most: 99 },
  perk: { least: 0, most: 50 },
  drawn: { least: 0, most: 100 },
};

/** What one side brings to a battle. */
export interface Force {
  readonly points: number;
  /** How many advantages its briefing gives it. */
  readonly perks: number;
}

const A_TENTH_MORE = 1.1;

/** The odds between any two sides are the ratio of their strengths, to the power that gives `edge` at a tenth more. */
export function chanceOf({ edge, perk }: BattleModel, side: Force, sides: readonly Force[]): number {
  const power = Math.log(edge / (100 - edge)) / Math.log(A_TENTH_MORE);
  let odds = 1;
  for (const other of sides) {
    if (other === side) continue;
    // A house rule may give an army no points at all.
    const sizes = Math.max(1, other.points) / Math.max(1, side.points);
    odds += (sizes * (1 + perk / 100) ** (other.perks - side.perks)) ** power;
  }
  return 1 / odds;
}

/** For a bot that weighs an attack on one rival. */
export function attackerChance<Side extends Pick<Force, "points">>(
  model: BattleModel,
  { attacker, defender, sides }: { attacker: string; defender: string; sides: Readonly<Record<string, Side>> },
  perksOf: (side: Side) => number,
): number {
  function forceOf(player: string): Force {
    const side = known(own(sides, player), player);
    return { points: side.points, perks: perksOf(side) };
  }
  return chanceOf(model, forceOf(attacker), [forceOf(defender)]);
}
