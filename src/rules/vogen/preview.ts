import type { PlayerId } from "../../engine/seat.ts";
import { briefing } from "./briefing.ts";
import { districtAt, type Landmark } from "./city.ts";
import type { CityBattle } from "./facts.ts";
import { bordersOwnPin, wayIn } from "./reach.ts";
import { evolve, rulebook } from "./rulebook.ts";
import { victoryPoints, worth } from "./score.ts";
import { isContested, playerOf, squareAt, type State } from "./state.ts";

export interface PinPreview {
  /** What the square would score, and the player's VP with it. */
  readonly vp: number;
  readonly total: number;
  /** The battle as it would be briefed if orders closed then. */
  readonly battle?: CityBattle;
  /** What brings it within reach, when no neighbour does. */
  readonly way?: Landmark;
}

/** What a pin on this square would mean. */
export function previewPin(state: State, player: PlayerId, index: number): PinPreview {
  const after = evolve(state, { type: "pin-placed", player, territory: districtAt(state.city, index).id });
  const vp = worth(state.city, index, playerOf(state, player));
  return {
    vp,
    total: victoryPoints(state, player).total + vp,
    battle: isContested(squareAt(after, index)) ? briefing(after, index) : undefined,
    way: bordersOwnPin(state, player, index) ? undefined : wayIn(state, player, index),
  };
}

/** Whether ending the round ends the campaign. A collapse takes more pins the higher its die, so that may decide it. */
export function endsCampaign(state: State): "yes" | "maybe" | "no" {
  const endsWith = (face: number) => rulebook.tryOut(state, { type: "end-round" }, face).state.phase === "over";
  return endsWith(1) ? "yes" : endsWith(6) ? "maybe" : "no";
}
