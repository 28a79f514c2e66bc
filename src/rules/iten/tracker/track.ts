// The turn tracker for real miniatures. A tracker is a Skirmish, so it is plain data: keep old ones to undo.
import type { Refusal } from "../../../engine/phrase.ts";
import { paceOf, whyNotAllowed } from "../allowed.ts";
import { makeSides, type Entrant } from "../deploy.ts";
import { evolveSkirmish, withAll, withFigure, without } from "../evolve.ts";
import type { Fact } from "../facts.ts";
import type { Terms } from "../house-rules.ts";
import { assault, openFire, putOut, reveal, setOff, spendAction, standStill } from "../markers.ts";
import { makeScribe, type Scribe } from "../scribe.ts";
import { figureOf, openSkirmish, type Skirmish } from "../skirmish.ts";
import { chooseOrder, giveUpPhase, interrupt, passTurn, settleTurn, winInitiative } from "../turn.ts";
import type { Arrival, Outcome, Play, TableEvent, Correction } from "./events.ts";

export interface Tracker extends Skirmish {
  /** Where play stood when the game ended, since a correction may show that it has not. */
  readonly stopped?: Pick<Skirmish, "phase" | "active" | "interruption">;
}

export interface Tracked {
  readonly tracker: Tracker;
  /** For `tell`: which markers to put down or pick up, and which phase has begun. */
  readonly facts: readonly Fact[];
}

export function startTracker(terms: Terms, entrants: readonly [Entrant, Entrant]): Skirmish {
  return openSkirmish(terms, makeSides(entrants));
}

/** What the rules have against an event. It is a warning only: {@link track} takes the players' word. */
export function objection(tracker: Skirmish, event: TableEvent): Refusal | undefined {
  return event.type === "set-markers" || event.type === "set-turn" ? undefined : whyNotAllowed(tracker, event);
}

export function track(tracker: Tracker, event: TableEvent): Tracked {
  if (event.type === "set-turn") return { tracker: setTurn(tracker, event), facts: [] };
  const corrects = event.type === "set-markers";
  // An ending is judged again after each correction.
  const playing = corrects && tracker.phase === "over" ? { ...tracker, ...tracker.stopped, winners: [] } : tracker;
  const scribe = makeScribe<Tracker>(corrects ? setMarkers(playing, event) : playing, (game, fact) => ({
    ...evolveSkirmish(game, fact),
    ...(fact.type === "game-over" && { stopped: stoppedAt(game, event) }),
  }));
  if (corrects) settleTurn(scribe);
  else follow(scribe, event);
  return { tracker: scribe.game, facts: scribe.facts };
}

function stoppedAt(game: Skirmish, event: TableEvent): Tracker["stopped"] {
  const { phase, active, first, interruption } = game;
  // An attack would have passed the turn.
  const passes = "target" in event && active !== null && phase !== "choose";
  return { phase, interruption, active: passes ? figureOf(game, event.target).player : (active ?? first) };
}

function follow(scribe: Scribe, event: Play): void {
  switch (event.type) {
    case "roll-initiative":
      return winInitiative(scribe, event.winner);
    case "choose-order":
      return chooseOrder(scribe, event.player, event.first);
    case "done":
      return giveUpPhase(scribe, event.player);
    case "move":
    case "run":
      setOff(scribe, event.figure, paceOf(event));
      if (event.type === "move" && event.interrupted) return interrupt(scribe, event.figure);
      return arrive(scribe, event.figure, event);
    case "hold-fire":
      if (scribe.game.interruption) arrive(scribe, scribe.game.interruption.figure, event);
      return;
    case "fire-suppression": {
      const mover = scribe.game.interruption?.figure;
      if (mover === undefined) return;
      reveal(scribe, event.revealed ?? []);
      fire(scribe, event.figure, [], mover, event.outcome);
      if (event.outcome === "out") arrive(scribe, mover, {});
      return;
    }
    case "shoot":
      fire(scribe, event.figure, event.support ?? [], event.target, event.outcome);
      if (event.outcome === "unspotted") return;
      break;
    case "strike":
      if (event.outcome === "out") putOut(scribe, event.target);
      spendAction(scribe, event.figure);
      break;
    default:
      standStill(scribe, event);
  }
  passTurn(scribe, figureOf(scribe.game, event.figure).player);
}

function fire(scribe: Scribe, figure: string, support: readonly string[], target: string, outcome: Outcome): void {
  if (outcome === "unspotted") return scribe.note({ type: "spot-failed", figure, target });
  if (outcome === "out") putOut(scribe, target);
  openFire(scribe, [figure, ...support]);
}

function arrive(scribe: Scribe, figure: string, { revealed = [], engages = [] }: Arrival): void {
  reveal(scribe, revealed);
  scribe.note({ type: "move-ended", figure });
  assault(scribe, figure, engages);
  passTurn(scribe, figureOf(scribe.game, figure).player);
}

type CorrectionOf<Type> = Extract<Correction, { type: Type }>;

/** Sets a figure's markers, and those of other figures that go with them. */
function setMarkers(tracker: Skirmish, { figure, markers }: CorrectionOf<"set-markers">): Skirmish {
  let game = withFigure(tracker, figure, () => markers);
  const { out, hidden, engagedWith, points } = figureOf(game, figure);
  game = withAll(game, (other) => ({
    engagedWith: [...without(other.engagedWith, figure), ...(engagedWith.includes(other.id) ? [figure] : [])],
    failedToSpot: hidden ? other.failedToSpot : without(other.failedToSpot, figure),
  }));
  if (!out) return game;
  game = evolveSkirmish(game, { type: "put-out", figure, points });
  return game.interruption?.figure === figure ? { ...game, interruption: null } : game;
}

/** Jumps to any turn and phase, even from a game that is over. Markers that would not have lasted are cleared. */
function setTurn(tracker: Skirmish, turn: CorrectionOf<"set-turn">): Skirmish {
  let game: Skirmish = { ...tracker, interruption: null, winners: [], done: [] };
  if (turn.round !== game.round || turn.phase === "initiative")
    game = evolveSkirmish(game, { type: "round-opened", round: turn.round });
  if (turn.phase === "initiative") return game;
  if (turn.phase !== game.phase) game = evolveSkirmish(game, { type: "phase-opened", phase: turn.phase });
  return { ...game, first: game.first ?? turn.player, active: turn.player };
}
