import { refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { checkSeated } from "../campaign/roster.ts";
import { checkOrdersOpen } from "../campaign/rounds.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import type { SomeRules } from "./rulebook.ts";
import { turnOf, type State } from "./state.ts";

/** Each player gives one order a round: a pin, a fortification or a pass. */
export const orders = {
  pass: {
    check: (state, { player }) => checkTurn(state, player),
    decide: (soFar, { player }) => soFar.note({ type: "passed", player }),
  },
  passed: {
    fold: (state, { player }) => ({ waiting: waitingAfter(state, player) }),
    tell: toldAs("vogen.fact.passed"),
  },
} satisfies SomeRules;

export function waitingAfter({ waiting }: State, player: PlayerId): PlayerId[] {
  return waiting.filter((each) => each !== player);
}

export function checkTurn(state: State, player: PlayerId): Verdict {
  const turn = turnOf(state);
  if (turn.includes(player)) return undefined;
  if (state.out.includes(player)) return refuse("player-out", { player });
  const refusal = checkSeated(state, player) ?? checkOrdersOpen(state);
  if (refusal) return refusal;
  if (!state.waiting.includes(player)) return refuse("already-ordered", { player });
  return refuse("not-your-turn", { player: turn[0] ?? "" });
}

/** Why a square cannot take an action, whoever's turn it is. */
export type SquareCheck = (state: State, player: PlayerId, index: number) => Verdict;

/** The whole check of an action that a player aims at a square. */
export function aimed(check: SquareCheck): (state: State, action: { player: PlayerId; territory: string }) => Verdict {
  return (state, { player, territory }) =>
    checkTurn(state, player) ?? checkSquare(state, territory, (index) => check(state, player, index));
}

export function checkSquare({ city }: State, id: string, then: (index: number) => Verdict): Verdict {
  const index = city.graph.indexOf.get(id);
  return index === undefined ? refuse("no-such-territory", { id }) : then(index);
}
