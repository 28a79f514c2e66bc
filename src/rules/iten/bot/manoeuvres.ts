import { pick, type Random } from "../../../engine/random.ts";
import { distance } from "../../../maps/shapes.ts";
import type { Action } from "../actions.ts";
import { check } from "../check.ts";
import type { Pace } from "../facts.ts";
import { isOnTable, sees } from "../geometry/ground.ts";
import type { Point } from "../geometry/measure.ts";
import { furthestAlong, plotPath, ASSAULT_GAP } from "../plot.ts";
import { lanesAlong, previewAllowance } from "../preview.ts";
import { actionOf, checkpointsLeft, firstSeenAt, routeOf } from "../route.ts";
import { enemiesOf } from "../skirmish.ts";
import type { Figure, State } from "../state.ts";
import { advanceOf, type Advance } from "./advance.ts";
import { outlookOf } from "./outlook.ts";
import { chanceOfKill, weighEach } from "./worth.ts";
import type { Work } from "../../../engine/work.ts";

const HEADINGS = 8;
/** The rings of headings are turned by one of these parts of a step, so that no two games are alike. */
const TWISTS = [0, 0.25, 0.5, 0.75];
const MOST_ASSAULTS = 4;
/** Points by which an action must beat standing still, so that a figure does not fidget. */
const WORTH_STIRRING = 0.02;

interface Idea {
  readonly path: readonly Point[];
  readonly pace: Pace;
}

/** The best move, run or hiding for one figure. Undefined if it is best left as it is. */
export function* bestManoeuvre(state: State, figure: Figure, random: Random): Work<Action | undefined> {
  const advance = advanceOf(state, figure);
  yield;
  const outlook = outlookOf(state, figure, advance);
  let best: { action?: Action; score: number } = { score: outlook(figure) + WORTH_STIRRING };

  const hide = { type: "hide", figure: figure.id } as const;
  // A hidden figure is slow, and rooted if there is no cautious move. One that has nowhere to go loses nothing by it.
  const settled = advance?.turnsFrom(figure.at) === 0;
  if ((settled || state.options.cautiousMove) && !check(state, hide)) {
    const score = outlook({ ...figure, hidden: true }) + WORTH_STIRRING;
    if (settled || score > best.score) best = { action: hide, score };
  }

  const ideas: Idea[] = [];
  for (const pace of pacesOf(state, figure))
    for (const path of yield* pathsOf(state, figure, pace, advance, random)) ideas.push({ path, pace });
  const scored = yield* weighEach(ideas, (idea) => ({ ...idea, score: outlook(after(figure, idea)) }));
  // The way there can only make a place worse, so the costly questions are asked of the best few alone.
  for (const { path, pace, score } of scored.sort((one, other) => other.score - one.score)) {
    if (score <= best.score) break;
    yield;
    const route = routeOf(figure, path, pace);
    const action = actionOf(route);
    if (check(state, action)) continue;
    const revealed = firstSeenAt(state, figure, checkpointsLeft(state, route));
    const there = revealed ? outlook({ ...after(figure, { path, pace }), hidden: false }) : score;
    const risks = yield* weighEach(lanesAlong(state, route), ({ shots }) =>
      Math.max(...shots.map(({ needs }) => chanceOfKill(needs))),
    );
    const risk = risks.reduce((sum, each) => sum + each, 0);
    const net = there - (risk * figure.points) / 2;
    if (net > best.score) best = { action, score: net };
  }
  return best.action;
}

function pacesOf({ phase, options }: State, { hidden, firedSuppression }: Figure): Pace[] {
  if (phase === "shooting") return hidden || firedSuppression ? [] : ["run"];
  return [...(options.cautiousMove ? ["cautious" as const] : []), ...(hidden ? [] : ["normal" as const])];
}

function after(figure: Figure, { path, pace }: Idea): Figure {
  return { ...figure, at: path.at(-1) ?? figure.at, moved: pace === "normal", ran: pace === "run" };
}

/** Along the way to its quarry, up to the nearest enemies, and straight out in a ring. */
function* pathsOf(
  state: State,
  figure: Figure,
  pace: Pace,
  advance: Advance | undefined,
  random: Random,
): Work<Idea["path"][]> {
  const { ground } = state;
  const { at } = figure;
  const reach = previewAllowance(state, figure, pace).total;
  const onward = advance ? [furthestAlong(state, figure, advance.way, pace)] : [];
  const nearest = (pace === "run" ? [] : enemiesOf(state, figure))
    .filter((enemy) => distance(at, enemy.at) <= reach + ASSAULT_GAP)
    .sort((one, other) => distance(at, one.at) - distance(at, other.at))
    .slice(0, MOST_ASSAULTS);
  const assaults = yield* weighEach(nearest, (enemy) => plotPath(state, figure, [enemy.at], pace));
  const ring = (pace === "normal" ? [reach, (2 * reach) / 3] : [reach]).flatMap((length) => {
    const twist = pick(TWISTS, random) ?? 0;
    return Array.from({ length: HEADINGS }, (_, step): Point => {
      const angle = (2 * Math.PI * (step + twist)) / HEADINGS;
      return [toward(at[0], length * Math.cos(angle)), toward(at[1], length * Math.sin(angle))];
    });
  });
  const straight = ring.filter((to) => isOnTable(ground, to) && sees(ground, at, to)).map((to) => [to]);
  return [...onward, ...assaults, ...straight].filter((path) => path.length > 0);
}

/** In hundredths of an inch and never further than asked, so that a record reads well and the move still fits. */
function toward(from: number, by: number): number {
  return (by > 0 ? Math.floor : Math.ceil)((from + by) * 100) / 100;
}
