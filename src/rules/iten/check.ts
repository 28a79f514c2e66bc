import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { Action } from "./actions.ts";
import { whyNoLineOfFire } from "./aim.ts";
import { firstRefusal, paceOf, whyNotAllowed } from "./allowed.ts";
import { isSheltered, sees, seesClearly } from "./geometry/ground.ts";
import { checkpointsLeft, routeOf, whyNotRoute } from "./route.ts";
import { enemiesOf, figureOf } from "./skirmish.ts";
import type { Figure, State } from "./state.ts";

export function check(state: State, action: Action): Refusal | undefined {
  const refusal = whyNotAllowed(state, action);
  if (refusal || !("figure" in action)) return refusal;
  const figure = figureOf(state, action.figure);
  switch (action.type) {
    case "move":
      return whyNotRoute(state, routeOf(figure, action.path, paceOf(action)));
    case "run":
      return whyNotRunFromHere(state, figure) ?? whyNotRoute(state, routeOf(figure, action.path, "run"));
    case "hide":
      return whyNotInCover(state, figure);
    case "suppress": {
      const seen = enemiesOf(state, figure).find(({ at, hidden }) => !hidden && sees(state.ground, figure.at, at));
      return seen && refuse("sees-enemy", { figure: figure.id, target: seen.id });
    }
    case "shoot": {
      const target = figureOf(state, action.target);
      return firstRefusal([figure.id, ...(action.support ?? [])], (id) =>
        whyNoLineOfFire(state, figureOf(state, id), target),
      );
    }
    case "fire-suppression":
      return whyNotAtCheckpoint(state, figure, action.checkpoint);
    case "stay":
    case "strike":
      return undefined;
  }
}

function whyNotRunFromHere(state: State, figure: Figure): Refusal | undefined {
  if (state.options.runInSight) return undefined;
  const watcher = enemiesOf(state, figure).find(({ at }) => sees(state.ground, at, figure.at));
  return watcher && refuse("runs-in-sight", { figure: figure.id, target: watcher.id });
}

function whyNotInCover(state: State, figure: Figure): Refusal | undefined {
  if (!isSheltered(state.ground, figure.at)) return refuse("no-cover", { figure: figure.id });
  const watcher = enemiesOf(state, figure).find(({ at }) => seesClearly(state.ground, at, figure.at));
  return watcher && refuse("in-clear-sight", { figure: figure.id, target: watcher.id });
}

function whyNotAtCheckpoint(state: State, shooter: Figure, number: number): Refusal | undefined {
  const { route } = state;
  if (!route) return refuse("not-interrupted");
  const left = checkpointsLeft(state, route);
  const checkpoint = left.find((each) => each.number === number);
  if (!checkpoint) return refuse("no-such-checkpoint", { least: left[0]?.number ?? 0, most: left.at(-1)?.number ?? 0 });
  return whyNoLineOfFire(state, shooter, figureOf(state, route.figure), checkpoint.at);
}
