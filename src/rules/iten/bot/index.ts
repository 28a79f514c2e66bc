import { pick, shuffled, type Random } from "../../../engine/random.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import type { Action } from "../actions.ts";
import { candidatesInParts } from "../candidates.ts";
import { check } from "../check.ts";
import type { Iten } from "../guide.ts";
import { enemiesOf, readyFigures } from "../skirmish.ts";
import type { Figure, State } from "../state.ts";
import type { Bot, Thinker } from "../../../bots/bot.ts";
import { bestAmbush, bestShot, bestStrike } from "./attacks.ts";
import { bestManoeuvre } from "./manoeuvres.ts";
import { shotWorth, weighEach } from "./worth.ts";
import { finished, type Work } from "../../../engine/work.ts";

/** How many figures it weighs for one action, which bounds its thinking however large the retinue. */
const MOST_WEIGHED = 3;

/** Looks one action ahead, and weighs the points that it may put out against those that it may lose. */
function* thinkWell(state: State, player: PlayerId, random: Random): Work<Action | undefined> {
  if (state.phase === "initiative") return { type: "roll-initiative" };
  if (state.active !== player) return undefined;
  if (state.phase === "choose") return { type: "choose-order", player, first: yield* isInAFight(state, player) };
  if (state.route) return (yield* bestAmbush(state, state.route)) ?? { type: "hold-fire", player };

  const ready = readyFigures(state, player);
  const attack =
    state.phase === "melee" ? bestStrike(state, ready) : state.phase === "shooting" && (yield* bestShot(state, ready));
  return attack || (yield* otherwise(state, ready, random)) || { type: "done", player };
}

function* thinkAtRandom(state: State, player: PlayerId, random: Random): Work<Action | undefined> {
  return pick((yield* weighEach(candidatesInParts(state, player), (part) => part)).flat(), random);
}

export const ITEN_THINKERS = { good: thinkWell, random: thinkAtRandom } satisfies Record<string, Thinker<Iten>>;

export const itenBot: Bot<Iten> = (...asked) => finished(thinkWell(...asked));

/** In a fight it pays to strike first. Before one, it pays to see where the enemy goes. */
function* isInAFight(state: State, player: PlayerId): Work<boolean> {
  const fights = (figure: Figure) =>
    figure.engagedWith.length > 0 || enemiesOf(state, figure).some((enemy) => shotWorth(state, figure, enemy, 0) > 0);
  for (const figure of state.figures) {
    if (figure.player === player && !figure.out && fights(figure)) return true;
    yield;
  }
  return false;
}

function* otherwise(state: State, ready: readonly Figure[], random: Random): Work<Action | undefined> {
  const weighed = shuffled(ready, random).slice(0, MOST_WEIGHED);
  for (const figure of weighed) {
    const suppress = { type: "suppress", figure: figure.id } as const;
    const action = (yield* bestManoeuvre(state, figure, random)) ?? (check(state, suppress) ? undefined : suppress);
    if (action) return action;
  }
  return weighed[0] && ready.length > weighed.length ? { type: "stay", figure: weighed[0].id } : undefined;
}
