import { rollOne, type Dice } from "../../engine/dice.ts";
import { known } from "../../engine/known.ts";
import type { Refusal } from "../../engine/phrase.ts";
import type { Action, ActionOf } from "./actions.ts";
import { paceOf } from "./allowed.ts";
import { check } from "./check.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { shoot, strike } from "./fight.ts";
import { inHundredths } from "./geometry/measure.ts";
import { assault, reveal, setOff, standStill } from "./markers.ts";
import { checkpointsLeft, drawsFire, endOf, measureRoute, revealsAlong, routeOf, type Checkpoint } from "./route.ts";
import { makeScribe, type Scribe } from "./scribe.ts";
import { figureOf, opponentOf } from "./skirmish.ts";
import { engagedAt, type Route, type State } from "./state.ts";
import { chooseOrder, giveUpPhase, interrupt, passTurn, winInitiative } from "./turn.ts";

export function decide(state: State, action: Action, dice: Dice): Fact[] | Refusal {
  const refusal = check(state, action);
  if (refusal) return refusal;
  const scribe = makeScribe(state, evolve);
  play(scribe, action, dice);
  return scribe.facts;
}

function play(scribe: Scribe<State>, action: Action, dice: Dice): void {
  switch (action.type) {
    case "roll-initiative":
      return rollInitiative(scribe, dice);
    case "choose-order":
      return chooseOrder(scribe, action.player, action.first);
    case "done":
      return giveUpPhase(scribe, action.player);
    case "move":
    case "run":
      return declareMove(scribe, action);
    case "fire-suppression":
      return fireSuppression(scribe, action, dice);
    case "hold-fire":
      scribe.note({ type: "fire-held", player: action.player });
      return completeMove(scribe);
    case "shoot": {
      const { figure, target, support = [] } = action;
      if (!shoot(scribe, { kind: "shot", figure, target, support }, dice)) return;
      break;
    }
    case "strike":
      strike(scribe, action.figure, action.target, dice);
      break;
    default:
      standStill(scribe, action);
  }
  passTurn(scribe, figureOf(scribe.game, action.figure).player);
}

function rollInitiative(scribe: Scribe<State>, dice: Dice): void {
  const player = known(scribe.game.players[0], 0).id;
  const opponent = opponentOf(scribe.game, player);
  const roll = (roller: string) => rollOne(dice, "turn-initiative", roller);
  for (;;) {
    const faces: [number, number] = [roll(player), roll(opponent)];
    scribe.note({ type: "initiative-rolled", player, opponent, faces });
    if (faces[0] !== faces[1]) return winInitiative(scribe, faces[0] > faces[1] ? player : opponent);
  }
}

function routeUnderWay({ game }: Scribe<State>): Route {
  return known(game.route ?? undefined, "move");
}

function declareMove(scribe: Scribe<State>, action: ActionOf<"move" | "run">): void {
  const route = routeOf(figureOf(scribe.game, action.figure), action.path, paceOf(action));
  const { figure, pace, from, path } = route;
  const { length, allowance: allowed } = measureRoute(scribe.game, route);
  const allowance = { total: allowed.total, lines: [...allowed.lines] };
  scribe.note({ type: "move-declared", figure, pace, from, path, length: inHundredths(length), allowance });
  setOff(scribe, figure, pace);
  if (drawsFire(scribe.game, route)) interrupt(scribe, figure);
  else completeMove(scribe);
}

function pass(scribe: Scribe<State>, mover: string, checkpoints: readonly Checkpoint[]): void {
  const seen = revealsAlong(scribe.game, figureOf(scribe.game, mover), checkpoints).map(({ figure }) => figure);
  reveal(scribe, seen);
}

function fireSuppression(
  scribe: Scribe<State>,
  { figure, checkpoint }: ActionOf<"fire-suppression">,
  dice: Dice,
): void {
  const route = routeUnderWay(scribe);
  const target = route.figure;
  const passed = checkpointsLeft(scribe.game, route).filter(({ number }) => number <= checkpoint);
  scribe.note({ type: "advanced", figure: target, checkpoint, to: known(passed.at(-1), checkpoint).at });
  pass(scribe, target, passed);
  shoot(scribe, { kind: "suppression", figure, target, support: [] }, dice);

  const mover = figureOf(scribe.game, target);
  if (mover.out) {
    scribe.note({ type: "move-ended", figure: target, at: mover.at });
    passTurn(scribe, mover.player);
  } else if (!drawsFire(scribe.game, routeUnderWay(scribe))) {
    completeMove(scribe);
  }
}

function completeMove(scribe: Scribe<State>): void {
  const route = routeUnderWay(scribe);
  const mover = figureOf(scribe.game, route.figure);
  pass(scribe, mover.id, checkpointsLeft(scribe.game, route));
  scribe.note({ type: "move-ended", figure: mover.id, at: endOf(route) });
  assault(scribe, mover.id, engagedAt(scribe.game, mover, endOf(route)));
  passTurn(scribe, mover.player);
}
