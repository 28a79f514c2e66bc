import { cellAt, cornersOf } from "../../maps/hexes.ts";
import { between, contains, cornersOfBounds, distance, type Shape } from "../../maps/shapes.ts";
import type { Point } from "../../maps/territory.ts";
import { movedBackdrop } from "../map/backdrop.ts";
import { type Stamp, stamped } from "./campaign.ts";
import { middlesOf, nearest, snap, withCornerMoved, withoutCorner } from "./draft/corners.ts";
import { type Draft, grainOf, placeOf, type Plot, plotAt, rounded } from "./draft/draft.ts";
import { withBorder, withHexAt, withoutPlot } from "./draft/edits.ts";
import { middleOf } from "./draft/grid.ts";
import { type TraceFault, withDistrict } from "./draft/trace.ts";
import type { History } from "./use-history.ts";

export type ToolName = "select" | "paint" | "trace" | "corners" | "erase" | "mark" | "border" | "picture";

export function toolsFor({ grid }: Draft): ToolName[] {
  return [
    "select",
    ...(grid ? (["paint"] as const) : (["trace", "corners"] as const)),
    "erase",
    "mark",
    "border",
    "picture",
  ];
}

/** What the user is in the middle of. It is no part of the map, and is not undone. */
export interface Hand {
  readonly tool: ToolName;
  readonly selected?: string;
  readonly corner?: Point;
  /** The corners of the district that is being traced. */
  readonly outline?: Shape;
  readonly fault?: TraceFault;
}

export interface Desk {
  readonly history: History;
  readonly hand: Hand;
  readonly setHand: (hand: Hand) => void;
  readonly selected?: Plot;
  readonly stamp?: Stamp;
}

export interface Stroke {
  move(to: Point): void;
  cancel(): void;
}

/** How a tool answers a pointer or the keys. `reach` is how near counts as on, in the map's units. */
export interface Tool {
  /** Begins a drag. With no `handles` it may begin anywhere, and the map is then moved with two fingers. */
  press?(at: Point, reach: number): Stroke | undefined;
  tap?(at: Point, reach: number): void;
  handles?(reach: number): readonly Point[];
  /** Where the arrow keys stop. With none they move freely. */
  stops?(from: Point, reach: number): readonly Point[];
  /** What Delete does. */
  readonly remove?: () => void;
}

/** A side shorter than this many reaches has no room for a handle in its middle. */
const LEAST_SIDE = 3;

export function toolOf(desk: Desk): Tool {
  const { history, hand, setHand, selected, stamp } = desk;
  const { draft, change } = history;
  const { tool } = hand;
  const centres = () => draft.territories.map((plot) => placeOf(plot).centre);
  const select = (at: Point) => setHand({ tool, selected: plotAt(draft, at)?.id });

  switch (tool) {
    case "select":
      return { tap: select, stops: centres, remove: selected && (() => removeSelected(desk)) };
    case "paint":
      return { press: (at) => brush(history, at, withHexAt), stops: (from) => hexesRound(draft, from) };
    case "erase":
      return {
        press: (at) =>
          brush(history, at, (now, point) => {
            const plot = plotAt(now, point);
            return plot ? withoutPlot(now, plot.id) : now;
          }),
        stops: centres,
      };
    case "mark":
      return {
        press(at) {
          const first = plotAt(draft, at);
          const on = !(first && stamp?.isOn(first));
          return brush(history, at, (now, point) => {
            const plot = plotAt(now, point);
            return plot && stamp ? stamped(now, stamp, plot.id, on) : now;
          });
        },
        stops: centres,
      };
    case "border":
      return {
        tap(at) {
          const other = plotAt(draft, at);
          if (!selected) return select(at);
          if (other) change(withBorder(draft, selected.id, other.id, !selected.neighbours.includes(other.id)));
          setHand({ tool });
        },
        stops: centres,
      };
    case "trace":
      return tracing(desk);
    case "corners": {
      const { corner } = hand;
      const handles = (reach: number) =>
        selected ? [...selected.shape, ...middlesOf(selected.shape, LEAST_SIDE * reach)] : [];
      return {
        handles,
        tap: select,
        stops: (_from, reach) => [...handles(reach), ...centres()],
        press(at, reach) {
          const from = nearest(handles(reach), at, 2 * reach);
          if (!from) return undefined;
          setHand({ ...hand, corner: from });
          return stroke(history, (to) => {
            // A finger that only rests on a handle still wavers.
            if (distance(at, to) < reach / 4) return draft;
            const moved = withCornerMoved(draft, from, shifted(from, at, to), reach / 2);
            setHand({ ...hand, corner: moved.corner });
            return moved.draft;
          });
        },
        remove:
          selected && corner && nearest(selected.shape, corner, 0) && selected.shape.length > 3
            ? () => {
                change(withoutCorner(draft, selected, corner));
                setHand({ tool, selected: selected.id });
              }
            : undefined,
      };
    }
    case "picture": {
      const { backdrop } = draft;
      if (!backdrop) return {};
      return {
        press: (at) =>
          stroke(history, (to) => ({ ...draft, backdrop: movedBackdrop(backdrop, (point) => shifted(point, at, to)) })),
      };
    }
  }
}

export function removeSelected({ history, hand, setHand, selected }: Desk): void {
  if (selected) history.change(withoutPlot(history.draft, selected.id));
  setHand({ tool: hand.tool });
}

/** Where a corner would go: on the first one if that closes the outline, or else on a neighbour if one is near. */
export function cornerFor({ history, hand: { outline = [] } }: Desk, at: Point, reach: number): Point {
  const shapes = history.draft.territories.map(({ shape }) => shape);
  return nearest(outline.slice(0, outline.length < 3 ? 0 : 1), at, reach) ?? snap(shapes, at, reach) ?? rounded(at);
}

export function finishOutline({ history, hand, setHand }: Desk): void {
  const traced = withDistrict(history.draft, hand.outline ?? []);
  if (typeof traced === "string") return setHand({ ...hand, fault: traced });
  history.change(traced);
  setHand({ tool: hand.tool, selected: traced.territories.at(-1)?.id });
}

function tracing(desk: Desk): Tool {
  const { tool, outline = [] } = desk.hand;
  return {
    tap(at, reach) {
      const corner = cornerFor(desk, at, reach);
      // A second tap on the last corner, as in a double click, closes it too.
      const again = nearest(outline.slice(-1), corner, reach / 3);
      if (outline.length >= 3 && (again || corner === outline[0])) finishOutline(desk);
      else if (!again) desk.setHand({ tool, outline: [...outline, corner] });
    },
    remove: outline.length > 0 ? () => desk.setHand({ tool, outline: outline.slice(0, -1) }) : undefined,
  };
}

function stroke({ change, drop }: History, draftAt: (to: Point) => Draft): Stroke {
  const step = Symbol();
  return { move: (to) => change(draftAt(to), step), cancel: () => drop(step) };
}

/** Acts all along the way, since a quick drag is reported only here and there. */
function brush(history: History, at: Point, dab: (draft: Draft, point: Point) => Draft): Stroke {
  let { draft } = history;
  let last = at;
  const [pitch, sheet] = [grainOf(draft.territories) / 4, cornersOfBounds(draft.sheet)];
  const made = stroke(history, (to) => {
    const dabs = Math.ceil(distance(last, to) / pitch) || 1;
    for (let count = 1; count <= dabs; count++) {
      const point = between(last, to, count / dabs);
      if (contains(sheet, point)) draft = dab(draft, point);
    }
    last = to;
    return draft;
  });
  made.move(at);
  return made;
}

function hexesRound({ grid, sheet }: Draft, from: Point): Point[] {
  if (!grid) return [];
  const corners = cornersOf(grid, cellAt(grid, from));
  const centre = middleOf(corners);
  const round = middlesOf(corners, 0).map((side) => between(centre, side, 2));
  return [centre, ...round].filter((point) => contains(cornersOfBounds(sheet), point));
}

function shifted([x, y]: Point, from: Point, to: Point): Point {
  return [x + to[0] - from[0], y + to[1] - from[1]];
}
