import { refuse, type Refusal } from "../../engine/phrase.ts";
import { line } from "../../engine/sum.ts";
import { changeBattle, checkOpenBattle, fightsIn, opponentOf, playersOf, sideOf, type Battle } from "./battle.ts";
import type { BonusGiven, ChangeOf } from "./people-schemas.ts";

export const MOST_BONUS = 10_000;
const MOST_POINTS = 100_000;

export function checkBonus(battles: readonly Battle[], change: ChangeOf<"bonus">): Refusal | undefined {
  const { player, points } = change;
  return checkOpenBattle(battles, change.battle, (battle) => {
    if (!fightsIn(battle, player)) return refuse("not-a-side", { player });
    if (points === 0) return refuse("no-change");
    const total = sideOf(battle, player).points + points;
    return total > 0 && total <= MOST_POINTS ? undefined : refuse("army-size", { most: MOST_POINTS });
  });
}

/** Once both lists are shown the opponent's opens too, or a new one could be written against it. */
export function giveBonus(battle: Battle, { player, points }: ChangeOf<"bonus">, title: string): BonusGiven {
  const total = sideOf(battle, player).points + points;
  const shown = playersOf(battle).every((side) => sideOf(battle, side).locked);
  const reopens = shown && { reopens: opponentOf(battle, player) };
  return { type: "bonus-given", battle: battle.id, title, player, points, total, ...reopens };
}

/** The side's list opens again, since it was written for other points. */
export function evolveBonus<Kind extends Battle>(battles: readonly Kind[], fact: BonusGiven): Kind[] {
  return changeBattle(battles, fact.battle, (battle) => {
    const side = sideOf(battle, fact.player);
    const lines = [...side.lines, line("people.line.bonus", fact.points)];
    const changed = { ...side, points: fact.total, lines, locked: false };
    const reopened = fact.reopens !== undefined && {
      [fact.reopens]: { ...sideOf(battle, fact.reopens), locked: false },
    };
    return { ...battle, sides: { ...battle.sides, [fact.player]: changed, ...reopened } };
  });
}
