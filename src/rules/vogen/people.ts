import { possible } from "../../engine/known.ts";
import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/phrase.ts";
import { overruleRules, tellOwnerSet } from "../campaign/overrules.ts";
import { peopleRules, type Ground, type People } from "../campaign/people.ts";
import { settleForfeits } from "../campaign/results.ts";
import { hasLeft, seated } from "../campaign/roster.ts";
import { BATTLES } from "./battles.ts";
import type { Fact } from "./facts.ts";
import { fortsOverrule } from "./fortifications.ts";
import { checkSquare, waitingAfter } from "./orders.ts";
import { pinRemoved } from "./pins.ts";
import { wonBy } from "./results.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import { changeSquare, hasPin, isContested, squareAt, type State } from "./state.ts";

const PEOPLE: People<State, Fact> = {
  groundOf,
  checkOwnerChange: (state, territory) =>
    checkSquare(state, territory, (index) =>
      isContested(squareAt(state, index)) ? refuse("fought-over", { territory }) : undefined,
    ),
  setOwner(soFar, territories, owner) {
    for (const territory of territories) soFar.note({ type: "owner-set", territory, owner });
  },
  arrived(soFar, player) {
    const { order, phase } = soFar.state;
    // Whoever began this round has had their place in it, so leaving and coming back buys no second order.
    if (!order.includes(player)) soFar.note({ type: "turn-added", player, now: phase === "orders" });
  },
  withdrew(soFar) {
    // Once the battles have opened, a leaver's pins stay until the round ends.
    if (soFar.state.phase === "orders") clearLeavers(soFar);
    else settleForfeits(soFar, BATTLES, (battle, winner) => soFar.note(wonBy(battle, winner)));
  },
};

const shared = peopleRules(PEOPLE);

export const people = {
  ...shared,
  ...overruleRules(PEOPLE, BATTLES, fortsOverrule),
  "player-withdrew": {
    ...shared["player-withdrew"],
    fold: (state, fact) => ({
      ...shared["player-withdrew"].fold?.(state, fact),
      waiting: waitingAfter(state, fact.player),
    }),
  },
  "turn-added": {
    fold({ order, waiting }, { player, now }) {
      possible(!order.includes(player));
      return { order: [...order, player], waiting: now ? [...waiting, player] : waiting };
    },
  },
  "owner-set": {
    fold: (state, { territory, owner }) => ({
      squares: changeSquare(state, territory, (square) => {
        const pins = owner === null ? [] : [{ player: seated(state, owner), placed: 0 }];
        possible(!isContested(square));
        return { pins };
      }),
    }),
    tell: tellOwnerSet,
  },
} satisfies SomeRules;

export function groundOf(state: State): Ground {
  const { pack, districts } = state.city;
  return {
    pack,
    mostPlayers: LIMITS.players,
    landOf: (player) => districts.filter((_, index) => hasPin(squareAt(state, index), player)).map(({ id }) => id),
    checkStart: (territory) =>
      checkSquare(state, territory, (index) =>
        squareAt(state, index).pins.length > 0 ? refuse("start-held", { territory }) : undefined,
      ),
  };
}

/** Takes off the map those who have left with no garrison. */
export function clearLeavers(soFar: SoFar): void {
  const { state } = soFar;
  if (state.withdrawn.length === 0) return;
  for (const [index, { pins }] of state.squares.entries()) {
    for (const { player } of pins) if (hasLeft(state, player)) soFar.note(pinRemoved(state, player, index));
  }
}
