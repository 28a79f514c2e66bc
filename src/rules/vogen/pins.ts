import { possible } from "../../engine/known.ts";
import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { seated } from "../campaign/roster.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { districtAt, indexOf } from "./city.ts";
import type { Fact } from "./facts.ts";
import { aimed, waitingAfter } from "./orders.ts";
import { withinReach } from "./reach.ts";
import type { SomeRules } from "./rulebook.ts";
import { victoryPoints } from "./score.ts";
import { changeSquare, hasPin, isContested, playerOf, squareAt, type State } from "./state.ts";
import { sameTeam } from "./teams.ts";

/** A pin takes a free square, or attacks a rival's. */
export const pins = {
  place: {
    check: aimed(checkPlace),
    decide(soFar, { player, territory }) {
      const [earlier] = squareAt(soFar.state, indexOf(soFar.state.city, territory)).pins;
      soFar.note({ type: "pin-placed", player, territory, ...(earlier && { defender: earlier.player }) });
    },
  },
  "pin-placed": {
    fold(state, { player, territory, defender }) {
      if (defender !== undefined) seated(state, defender);
      const placed = state.pinsPlaced + 1;
      const squares = changeSquare(state, territory, (square) => {
        possible(!isContested(square) && !hasPin(square, player));
        return { pins: [...square.pins, { player, placed }] };
      });
      return { squares, pinsPlaced: placed, waiting: waitingAfter(state, player) };
    },
    tell: ({ player, territory, defender }) => [
      defender === undefined
        ? phrase("vogen.fact.pin-placed", { player, territory })
        : phrase("vogen.fact.attacked", { player, territory, defender }),
    ],
  },
  "pin-removed": {
    fold: (state, { player, territory, razed }) => ({
      squares: changeSquare(state, territory, (square) => ({
        pins: square.pins.filter((pin) => pin.player !== player),
        built: square.built - razed,
      })),
    }),
    tell: toldAs("vogen.fact.pin-removed"),
  },
} satisfies SomeRules;

/** Listing a player's moves finds their reach once for all squares, and says so with `reached`. */
export function checkPlace(state: State, player: PlayerId, index: number, reached = false): Verdict {
  const square = squareAt(state, index);
  const territory = districtAt(state.city, index).id;
  if (hasPin(square, player)) return refuse("own-pin", { territory });
  for (const { player: other } of square.pins) {
    if (sameTeam(playerOf(state, other), playerOf(state, player)))
      return refuse("team-mate-pin", { territory, player: other });
  }
  if (isContested(square)) return refuse("square-full", { territory });
  if (!reached && !withinReach(state, player, index)) return refuse("out-of-reach", { territory });
  const need = state.city.locations[index]?.vpToEnter;
  if (need === undefined) return undefined;
  const have = victoryPoints(state, player).total;
  return have < need ? refuse("needs-vp", { territory, have, need }) : undefined;
}

export function isEarlierPin(state: State, player: PlayerId, index: number): boolean {
  return squareAt(state, index).pins[0]?.player === player;
}

/** What was built on a square is the earlier pin's, and goes with it. */
export function pinRemoved(state: State, player: PlayerId, index: number): Fact {
  const razed = isEarlierPin(state, player, index) ? squareAt(state, index).built : 0;
  return { type: "pin-removed", player, territory: districtAt(state.city, index).id, razed };
}
