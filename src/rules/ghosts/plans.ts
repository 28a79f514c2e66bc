import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { checkOrdersOpen } from "../campaign/rounds.ts";
import { toldAs } from "../campaign/rulebook.ts";
import { beginMarches } from "./advance.ts";
import type { Plan } from "./facts.ts";
import { checkPlan } from "./march.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import { mustKnow, planOf, type State } from "./state.ts";
import { playersIn } from "../campaign/roster.ts";

/** Everyone plans a march in secret, and may change it until the last plan is in. */
export const plans = {
  plan: {
    check(state, action) {
      const out = state.out.includes(action.player) ? refuse("player-out", { player: action.player }) : undefined;
      return checkOrdersOpen(state) ?? out ?? (action.sealed ? undefined : checkPlan(state, planIn(action)));
    },
    decide: (soFar, action) =>
      soFar.note(
        action.sealed ? { type: "plan-sealed", player: action.player } : { type: "planned", ...planIn(action) },
      ),
    // A sealed plan belongs in records. Sent by a player, it would only hold up the round.
    sender: ({ sealed }) => (sealed ? { players: [] } : {}),
  },
  planned: {
    fold(state, fact) {
      mustKnow(state, { sectors: [fact.from, ...fact.steps] });
      return withPlan(state, fact.player, [planIn(fact)]);
    },
    tell: ({ player, from, steps, reserve }) => [
      steps.length === 0
        ? phrase("ghosts.fact.stays", { player, reserve })
        : phrase("ghosts.fact.planned", { player, route: [from, ...steps].join(" "), reserve }),
    ],
  },
  "plan-sealed": { fold: (state, { player }) => withPlan(state, player, []), tell: toldAs("ghosts.fact.plan-sealed") },
  "plans-dropped": {
    fold: ({ planned, plans }, { players }) => ({
      planned: planned.filter((player) => !players.includes(player)),
      plans: plans.filter(({ player }) => !players.includes(player)),
    }),
    tell: ({ again }) => (again ? [phrase("people.fact.plan-again")] : []),
  },

  "close-orders": {
    check: checkOrdersOpen,
    decide(soFar) {
      const missed = withoutPlan(soFar.state);
      const lost = missed.filter((player) => soFar.state.planned.includes(player));
      soFar.note({ type: "orders-closed", missed, lost });
      beginMarches(soFar);
    },
  },
  "orders-closed": {
    tell: ({ missed, lost }) => [
      phrase("battles.fact.orders-closed"),
      ...missed.map((player) => phrase(lost.includes(player) ? "ghosts.fact.lost" : "ghosts.fact.missed", { player })),
    ],
  },
} satisfies SomeRules;

export function withoutPlan(state: State): PlayerId[] {
  return playersIn(state).filter((player) => !planOf(state, player));
}

/** Every plan goes when the map changes under it. Dropping only those that it touches would show where they lead. */
export function askAgain(soFar: SoFar): void {
  const { planned } = soFar.state;
  if (planned.length > 0) soFar.note({ type: "plans-dropped", players: [...planned], again: true });
}

function planIn({ player, from, steps, reserve = 0 }: Omit<Plan, "reserve"> & { reserve?: number }): Plan {
  return { player, from, steps, reserve };
}

function withPlan({ planned, plans }: State, player: PlayerId, plan: Plan[]): Partial<State> {
  return {
    planned: planned.includes(player) ? planned : [...planned, player],
    plans: [...plans.filter((each) => each.player !== player), ...plan],
  };
}
