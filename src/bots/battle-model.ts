import { sideOf, type Battle, type Side } from "../rules/campaign/battle.ts";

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

const A_TENTH_MORE = 1.1;

/** The odds are the ratio of the two strengths, raised to the power that gives `edge` at a tenth more. */
export function attackerChance<Kind extends Side>(
  { edge, perk }: BattleModel,
  battle: Battle<Kind>,
  perksOf: (side: Kind) => number,
): number {
  const [attacker, defender] = [sideOf(battle, battle.attacker), sideOf(battle, battle.defender)];
  // A house rule may give an army no points at all.
  const sizes = Math.max(1, defender.points) / Math.max(1, attacker.points);
  const against = sizes * (1 + perk / 100) ** (perksOf(defender) - perksOf(attacker));
  return 1 / (1 + against ** (Math.log(edge / (100 - edge)) / Math.log(A_TENTH_MORE)));
}
