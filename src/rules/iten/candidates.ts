import type { PlayerId } from "../../engine/seat.ts";
import { distance } from "../../maps/shapes.ts";
import type { Action, ActionOf } from "./actions.ts";
import { whyNoLineOfFire } from "./aim.ts";
import { whyNotAim } from "./allowed.ts";
import { check } from "./check.ts";
import type { Pace } from "./facts.ts";
import { within, type Point } from "./geometry/measure.ts";
import { allowanceOf } from "./odds/allowance.ts";
import { whyNoSupport } from "./odds/support.ts";
import { ASSAULT_GAP } from "./plot.ts";
import { fireLanes } from "./route.ts";
import { enemiesOf, readyFigures } from "./skirmish.ts";
import type { Figure, State } from "./state.ts";

const DIAGONAL = Math.SQRT1_2;
const COMPASS: readonly Point[] = [
  [1, 0],
  [DIAGONAL, DIAGONAL],
  [0, 1],
  [-DIAGONAL, DIAGONAL],
  [-1, 0],
  [-DIAGONAL, -DIAGONAL],
  [0, -1],
  [DIAGONAL, -DIAGONAL],
];

/** Every legal action, except that paths are a sample and a Torrent takes all who can support. */
export function candidates(state: State, player?: PlayerId): Action[] {
  return [...candidatesInParts(state, player)].flat();
}

/** A few at a time, so that a caller can pause between them. */
export function* candidatesInParts(state: State, player?: PlayerId): Generator<Action[], void> {
  if (state.phase === "initiative") return yield [{ type: "roll-initiative" }];
  if (player === undefined || player !== state.active) return;
  if (state.phase === "choose") return yield [true, false].map((first) => ({ type: "choose-order", player, first }));
  if (state.route) {
    for (const { figure, checkpoints } of fireLanes(state, state.route))
      yield checkpoints.map(({ number }) => ({ type: "fire-suppression", figure, checkpoint: number }));
    return yield [{ type: "hold-fire", player }];
  }
  const ready = readyFigures(state, player);
  const shots = state.phase === "shooting" ? shotsOf(state, ready) : [];
  for (const figure of ready) {
    yield [
      ...shots.filter((shot) => shot.figure === figure.id),
      ...ideasFor(state, figure).filter((action) => !check(state, action)),
      { type: "stay", figure: figure.id },
    ];
  }
  yield [{ type: "done", player }];
}

function ideasFor(state: State, actor: Figure): Action[] {
  const figure = actor.id;
  if (state.phase === "melee") return actor.engagedWith.map((target) => ({ type: "strike", figure, target }));
  if (state.phase === "movement") {
    return [
      ...samplePaths(state, actor, "normal").map((path): Action => ({ type: "move", figure, path })),
      ...samplePaths(state, actor, "cautious").map((path): Action => ({ type: "move", figure, path, cautious: true })),
      { type: "hide", figure },
    ];
  }
  return [
    ...samplePaths(state, actor, "run").map((path): Action => ({ type: "run", figure, path })),
    { type: "suppress", figure },
  ];
}

/** Each line of fire is drawn once, however many Torrents it could join. */
function shotsOf(state: State, ready: readonly Figure[]): ActionOf<"shoot">[] {
  return (ready[0] ? enemiesOf(state, ready[0]) : []).flatMap((target) => {
    const bearing = ready.filter((shooter) => !whyNoLineOfFire(state, shooter, target));
    return bearing
      .filter((shooter) => !whyNotAim(shooter, target))
      .flatMap((shooter) => {
        const shot = { type: "shoot", figure: shooter.id, target: target.id } as const;
        const support = bearing.filter((friend) => !whyNoSupport(state, shooter, friend)).map(({ id }) => id);
        return support.length === 0 ? [shot] : [shot, { ...shot, support }];
      });
  });
}

/** Straight lines: all the way and half of it to each point of the compass, and up to each enemy within reach. */
function samplePaths(state: State, figure: Figure, pace: Pace): Point[][] {
  const [x, y] = figure.at;
  const reach = allowanceOf(state, figure.speed, pace).total;
  const step = ([dx, dy]: Point, length: number): Point[] => [[x + dx * length, y + dy * length]];
  const assaults = enemiesOf(state, figure).flatMap(({ at }) => {
    const apart = distance(figure.at, at);
    const heading: Point = [(at[0] - x) / apart, (at[1] - y) / apart];
    return pace !== "run" && within(apart - ASSAULT_GAP, reach) ? [step(heading, apart - ASSAULT_GAP)] : [];
  });
  const lengths = pace === "normal" ? [reach, reach / 2] : [reach];
  return [...lengths.flatMap((length) => COMPASS.map((heading) => step(heading, length))), ...assaults];
}
