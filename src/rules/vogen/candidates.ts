import type { PlayerId } from "../../engine/seat.ts";
import { fightsIn } from "../campaign/battle.ts";
import type { Action } from "./actions.ts";
import { districtAt } from "./city.ts";
import { checkFortify } from "./fortifications.ts";
import { hasPower } from "./holding.ts";
import { checkMissile } from "./missile.ts";
import { checkPlace } from "./pins.ts";
import { squaresInReach } from "./reach.ts";
import { check } from "./rulebook.ts";
import { fortsOn, hasPin, squaresWhere, turnOf, type State } from "./state.ts";

/** Why a square cannot take each kind of action, whoever's turn it is. */
export const SQUARE_CHECKS = { place: checkPlace, fortify: checkFortify, missile: checkMissile };
type Aim = keyof typeof SQUARE_CHECKS;

/** Every legal action. A draw's victory points are free, so a level one stands for them all. */
export function candidates(state: State, player?: PlayerId): Action[] {
  if (player === undefined) return legal(state, [{ type: "close-orders" }, { type: "end-round" }]);
  if (state.phase === "battles") return legal(state, inBattles(state, player));
  if (!turnOf(state).includes(player)) return [];
  const moves: Action[] = [];
  const pinned = squaresPinned(state, player);
  for (const type of AIMS) {
    for (const index of targets(state, player, type, pinned)) {
      moves.push({ type, player, territory: districtAt(state.city, index).id });
    }
  }
  if (hasPower(state, player, "topple-statue")) moves.push(...legal(state, [{ type: "topple-statue", player }]));
  moves.push({ type: "pass", player });
  return moves;
}

const AIMS: readonly Aim[] = ["place", "fortify", "missile"];

/** The squares that this kind of action could take, were it the player's turn. */
export function legalSquares(state: State, player: PlayerId, type: Aim): string[] {
  return targets(state, player, type, squaresPinned(state, player)).map((index) => districtAt(state.city, index).id);
}

/** The rules are asked only about the squares that stand a chance, which on a large map are few. */
function targets(state: State, player: PlayerId, type: Aim, pinned: readonly number[]): number[] {
  switch (type) {
    case "place":
      return squaresInReach(state, player, pinned).filter((index) => !checkPlace(state, player, index, true));
    case "fortify":
      return pinned.filter((index) => !checkFortify(state, player, index));
    case "missile":
      if (!hasPower(state, player, "missile")) return [];
      return squaresWhere(state, (square) => fortsOn(square) > 0).filter(
        (index) => !checkMissile(state, player, index),
      );
  }
}

function squaresPinned(state: State, player: PlayerId): number[] {
  return squaresWhere(state, (square) => hasPin(square, player));
}

function legal(state: State, actions: Action[]): Action[] {
  return actions.filter((action) => check(state, action) === undefined);
}

function inBattles(state: State, player: PlayerId): Action[] {
  const mine = state.battles.filter((battle) => !battle.decided && fightsIn(battle, player));
  const moves: Action[] = [];
  for (const { id: battle, attacker, defender } of mine) {
    moves.push(
      { type: "lock-list", player, battle },
      { type: "report", battle, winner: attacker },
      { type: "report", battle, winner: defender },
      { type: "report", battle, draw: true, victoryPoints: { [attacker]: 0, [defender]: 0 } },
    );
    for (const { id: into } of mine) if (into !== battle) moves.push({ type: "merge", battle, into });
  }
  return moves;
}
