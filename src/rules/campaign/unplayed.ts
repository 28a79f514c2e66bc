import type { MovingOn, NotPlayed } from "../../engine/campaign.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";

/** Copies the mark from an action or a fact, and adds no field where there is none. */
export function markOf({ unplayed }: { unplayed?: NotPlayed }): { unplayed?: NotPlayed } {
  return unplayed ? { unplayed } : {};
}

/** With nobody to forfeit, it is the defender's holding that settles the battle. */
export function markFor({ unplayed, final }: MovingOn, forfeitWinner: PlayerId | undefined): NotPlayed {
  const rule = unplayed === "forfeit" && forfeitWinner === undefined ? "defender" : unplayed;
  return { by: final ? "finish" : "deadline", rule };
}

/** `sides` are both players, in any order. */
export function tellUnplayed(
  battle: string,
  { by, rule }: NotPlayed,
  winner: PlayerId | null,
  sides: readonly PlayerId[],
): Phrase {
  const [player = "", opponent = ""] = sides[1] === winner ? sides.toReversed() : sides;
  const settled = winner === null ? "draw" : (rule ?? "unknown");
  return phrase("battles.fact.unplayed", { battle, by, settled, player, opponent });
}
