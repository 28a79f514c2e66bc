import { known, withId } from "../../engine/known.ts";
import type { Fact } from "./facts.ts";
import { figureOf, UNMARKED, type Fighter, type Skirmish } from "./skirmish.ts";
import type { State } from "./state.ts";

const AS_A_TURN_BEGINS = { acted: false, moved: false, ran: false, firedSuppression: false, failedToSpot: [] };

export function evolve(before: State, fact: Fact): State {
  const state = evolveSkirmish(before, fact);
  switch (fact.type) {
    case "move-declared": {
      const { figure, pace, from, path } = fact;
      return { ...state, route: { figure: figureOf(state, figure).id, pace, from, path, reached: 0 } };
    }
    case "advanced": {
      const route = { ...known(state.route ?? undefined, fact.figure), reached: fact.checkpoint };
      return { ...withFigure(state, fact.figure, () => ({ at: fact.to })), route };
    }
    case "move-ended":
      return { ...withFigure(state, fact.figure, ({ at }) => ({ at: fact.at ?? at })), route: null };
    default:
      return state;
  }
}

/** The part of a fact that takes no coordinates. */
export function evolveSkirmish<Game extends Skirmish>(game: Game, fact: Fact): Game {
  switch (fact.type) {
    case "order-settled":
      return { ...game, first: withId(game.players, fact.player).id };
    case "phase-opened":
      return {
        ...withAll(game, () => ({ acted: false })),
        phase: fact.phase,
        active: null,
        interruption: null,
        done: [],
      };
    case "turn-given":
      return { ...game, active: withId(game.players, fact.player).id };
    case "player-done":
      return { ...game, done: [...game.done, withId(game.players, fact.player).id] };
    case "marker-taken":
      return withFigure<Skirmish>(game, fact.figure, () => ({ [fact.marker]: true })) as Game;
    case "marker-lost":
      return withAll(game, ({ id, failedToSpot }) => ({
        ...(id === figureOf(game, fact.figure).id && { [fact.marker]: false }),
        ...(fact.marker === "hidden" && { failedToSpot: without(failedToSpot, fact.figure) }),
      }));
    case "move-interrupted":
      return { ...game, interruption: { figure: figureOf(game, fact.figure).id, barred: [] } };
    case "move-ended":
      return { ...game, interruption: null };
    case "assaulted":
      return engage(engage(game, fact.figure, fact.target), fact.target, fact.figure);
    case "spot-failed":
      return failToSpot(game, figureOf(game, fact.figure), figureOf(game, fact.target));
    case "put-out":
      return putOut(game, figureOf(game, fact.figure));
    case "round-opened": {
      const fresh = withAll(game, () => AS_A_TURN_BEGINS);
      return { ...fresh, round: fact.round, phase: "initiative", first: null, active: null, done: [] };
    }
    case "game-over":
      return {
        ...game,
        phase: "over",
        active: null,
        interruption: null,
        winners: fact.winners.map((player) => withId(game.players, player).id),
      };
    default:
      return game;
  }
}

export function without(ids: readonly string[], id: string): string[] {
  return ids.filter((each) => each !== id);
}

export function withAll<Game extends Skirmish>(game: Game, change: (figure: Fighter) => Partial<Fighter>): Game {
  return { ...game, figures: game.figures.map((figure) => ({ ...figure, ...change(figure) })) };
}

export function withFigure<Game extends Skirmish>(
  game: Game,
  id: string,
  change: (figure: Game["figures"][number]) => Partial<Game["figures"][number]>,
): Game {
  const figure = figureOf(game, id);
  return { ...game, figures: game.figures.map((each) => (each === figure ? { ...each, ...change(each) } : each)) };
}

function engage<Game extends Skirmish>(game: Game, figure: string, enemy: string): Game {
  return withFigure<Skirmish>(game, figure, ({ engagedWith }) => ({
    engagedWith: [...without(engagedWith, enemy), enemy],
  })) as Game;
}

function failToSpot<Game extends Skirmish>(game: Game, shooter: Fighter, target: Fighter): Game {
  const { interruption } = game;
  return {
    ...withAll(game, (each) => (each === shooter ? { failedToSpot: [...each.failedToSpot, target.id] } : {})),
    interruption:
      interruption?.figure === target.id
        ? { ...interruption, barred: [...interruption.barred, shooter.id] }
        : interruption,
  };
}

function putOut<Game extends Skirmish>(game: Game, fallen: Fighter): Game {
  return withAll(game, ({ id, engagedWith, failedToSpot }) =>
    id === fallen.id
      ? { ...UNMARKED, out: true }
      : { engagedWith: without(engagedWith, fallen.id), failedToSpot: without(failedToSpot, fallen.id) },
  );
}
