// What a tap, a drag or an arrow key does to a player's picks.
import { distance } from "../../../maps/shapes.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { TABLE_LIMITS } from "../../../rules/iten/limits.ts";
import { allowanceOf } from "../../../rules/iten/odds/allowance.ts";
import { enemyAt } from "../../../rules/iten/plot.ts";
import { previewSupport } from "../../../rules/iten/preview.ts";
import { figureOf } from "../../../rules/iten/skirmish.ts";
import type { State } from "../../../rules/iten/state.ts";
import { nearestTo, type Grip } from "../table/Hands.tsx";
import { onTable } from "../table/shapes.ts";
import { canAct, type Picks, type Plan } from "./plan.ts";

/** No figure's id has a space in it. */
const PATH_END = "path end";
/** Inches beyond its allowance within which a tap on an enemy is taken for an assault. */
const HOPEFUL = 3;
const MOST_WAYPOINTS = TABLE_LIMITS.pathPoints / 10;

export function gripsOf(view: State, { path }: Plan, myTurn: boolean): Grip[] {
  if (!myTurn || view.phase === "melee") return [];
  const end = path.at(-1);
  const ready = view.figures.filter(({ id }) => canAct(view, id));
  return [...ready, ...(end ? [{ id: PATH_END, at: end }] : [])];
}

export function afterDrag(view: State, { picks }: Plan, grip: string, to: Point): Picks {
  const end = onTable(view.ground, to);
  if (grip === PATH_END) return withEnd(picks, end);
  return {
    figure: grip,
    cautious: grip === picks.figure ? picks.cautious : undefined,
    running: true,
    waypoints: [end],
  };
}

export function afterNudge(view: State, { picks, figure, path }: Plan, [dx, dy]: Point): Picks {
  const [x, y] = picks.waypoints?.at(-1) ?? path.at(-1) ?? figure?.at ?? [0, 0];
  return withEnd(picks, onTable(view.ground, [x + dx, y + dy]));
}

export function afterTap(view: State, plan: Plan, at: Point, slack: number): Picks {
  const { picks, pace, ambush } = plan;
  const standing = view.figures.filter(({ out }) => !out);
  const tapped = nearestTo(standing, at, slack);
  if (ambush) {
    const shooter = ambush.lanes.find(({ figure }) => figure === tapped?.id);
    return shooter
      ? { figure: shooter.figure }
      : { figure: ambush.lane.figure, checkpoint: nearestTo(ambush.lane.shots, at)?.number };
  }
  if (tapped) return afterChoosing(view, plan, tapped.id);
  return pace ? withWaypoint(picks, onTable(view.ground, at)) : {};
}

export function afterChoosing(view: State, { picks, figure, acting, pace }: Plan, id: string): Picks {
  const chosen = figureOf(view, id);
  if (!figure || !acting) return { figure: id };
  if (id === figure.id) return { figure: id, cautious: picks.cautious };
  if (chosen.player !== figure.player) {
    if (view.phase !== "movement") return { figure: figure.id, target: id };
    const reach = allowanceOf(view, figure.speed, pace ?? "normal").total + HOPEFUL;
    if (distance(figure.at, chosen.at) > reach) return { figure: id };
    // A path cannot go on from an enemy, so this one takes the place of any that was picked before.
    const end = picks.waypoints?.at(-1);
    return (end && enemyAt(view, figure, end) ? withEnd : withWaypoint)(picks, chosen.at);
  }
  const { target } = picks;
  const friends = view.phase === "shooting" && target !== undefined ? previewSupport(view, figure.id, target) : [];
  return friends.some((friend) => friend.figure === id && !friend.refusal) ? withSupport(picks, id) : { figure: id };
}

/** Adds a supporter, or drops one that is there. */
export function withSupport(picks: Picks, id: string): Picks {
  const { support = [] } = picks;
  return { ...picks, support: support.includes(id) ? support.filter((each) => each !== id) : [...support, id] };
}

export function withWaypoint(picks: Picks, point: Point): Picks {
  return { ...picks, waypoints: [...(picks.waypoints ?? []).slice(0, MOST_WAYPOINTS), point] };
}

function withEnd(picks: Picks, end: Point): Picks {
  return { ...picks, waypoints: [...(picks.waypoints ?? []).slice(0, -1), end] };
}
