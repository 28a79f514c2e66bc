import { orient2d } from "robust-predicates";
import { distance, nearestOnEdge } from "../../../maps/shapes.ts";
import { boxOf, boxUp, someIn, touches, type Box, type Boxed } from "./boxes.ts";
import type { Point } from "./measure.ts";

export interface Corner {
  readonly index: number;
  readonly before: Point;
  readonly at: Point;
  readonly after: Point;
}

/** A simple polygon, wound so that its inside is on the positive side of every edge. */
export interface Outline extends Boxed<Corner> {
  readonly corners: readonly Corner[];
}

/** Which side of the line from `a` to `b` a point is on: 1, -1, or 0 only when it is exactly on the line. */
function side(a: Point, b: Point, point: Point): number {
  return Math.sign(orient2d(a[0], a[1], b[0], b[1], point[0], point[1]));
}

/** For a point that is on their line. */
function between(a: Point, b: Point, point: Point): boolean {
  const x = point[0];
  const y = point[1];
  return (
    x >= Math.min(a[0], b[0]) && x <= Math.max(a[0], b[0]) && y >= Math.min(a[1], b[1]) && y <= Math.max(a[1], b[1])
  );
}

function onSegment(a: Point, b: Point, point: Point): boolean {
  return between(a, b, point) && side(a, b, point) === 0;
}

function same(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

function cornersOf(shape: readonly Point[]): Corner[] {
  return shape.map((at, index) => ({
    index,
    before: shape.at(index - 1) ?? at,
    at,
    after: shape[(index + 1) % shape.length] ?? at,
  }));
}

export function outlineOf(shape: readonly Point[]): Outline {
  const corners = cornersOf(shape);
  // The leftmost corner is convex, so its turn gives the winding exactly, which a sum of areas would not.
  const { before, at, after } = corners.reduce((best, each) =>
    (each.at[0] - best.at[0] || each.at[1] - best.at[1]) < 0 ? each : best,
  );
  return boxed(side(before, at, after) > 0 ? corners : cornersOf(shape.toReversed()));
}

/** Each corner stands for the edge that follows it. */
function boxed(corners: readonly Corner[]): Outline {
  return { corners, ...boxUp(corners, boxOfEdges) };
}

function boxOfEdges(run: readonly Corner[]): Box {
  const ends = run.map(({ after }) => after);
  if (run[0]) ends.push(run[0].at);
  return boxOf(ends);
}

/** Strictly: a point on the edge is not inside. */
export function isInside(outline: Outline, point: Point): boolean {
  if (!touches(outline.box, point, point)) return false;
  const x = point[0];
  const y = point[1];
  let inside = false;
  const onEdge = someIn(
    outline,
    // Count the edges to its left.
    (box) => box[0] <= x && box[1] <= y && y <= box[3],
    ({ at, after }) => {
      const rising = after[1] > y;
      if (at[1] > y !== rising && side(at, after, point) > 0 === rising) inside = !inside;
      return onSegment(at, after, point);
    },
  );
  return inside && !onEdge;
}

/** Whether a step from a corner towards a point goes into the inside. */
function leadsIn({ before, at, after }: Corner, towards: Point): boolean {
  const [pastOne, pastOther] = [side(before, at, towards) > 0, side(at, after, towards) > 0];
  return side(before, at, after) >= 0 ? pastOne && pastOther : pastOne || pastOther;
}

/**
 * Whether any of a segment is strictly inside. One that starts outside can only get in across an edge, through a
 * corner, or from an edge that it starts on. Each is a matter of signs, so no point is computed and nothing is rounded.
 */
export function passesThrough(outline: Outline, from: Point, to: Point): boolean {
  if (!touches(outline.box, from, to)) return false;
  function entersBy(corner: Corner): boolean {
    const { at, after } = corner;
    const sideOfCorner = side(from, to, at);
    if (sideOfCorner === 0) return between(from, to, at) && !same(at, to) && leadsIn(corner, to);
    return sideOfCorner === -side(from, to, after) && side(at, after, from) <= 0 && side(at, after, to) > 0;
  }
  return someIn(outline, (box) => touches(box, from, to), entersBy) || isInside(outline, from);
}

/** The nearest point of each edge. */
export function nearestOnEdges(outline: Outline, point: Point): Point[] {
  return outline.corners.map(({ at, after }) => nearestOnEdge(point, [at, after]));
}

export function distanceTo(outline: Outline, point: Point): number {
  if (isInside(outline, point)) return 0;
  return Math.min(...nearestOnEdges(outline, point).map((nearest) => distance(point, nearest)));
}

/** The index of the first point whose edge crosses, touches or doubles back on another, if the shape is not simple. */
export function firstTangle(shape: readonly Point[]): number | undefined {
  const outline = boxed(cornersOf(shape));
  const { corners } = outline;
  const tangled = corners.findIndex(({ index, before, at, after }) => {
    if (onSegment(before, at, after) || onSegment(at, after, before)) return true;
    const isApart = (other: number) => other > index + 1 && (index > 0 || other < corners.length - 1);
    return someIn(
      outline,
      (box) => touches(box, at, after),
      (other) => isApart(other.index) && meet(at, after, other.at, other.after),
    );
  });
  return tangled < 0 ? undefined : tangled;
}

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  const [sideOfC, sideOfD] = [side(a, b, c), side(a, b, d)];
  if (sideOfC !== sideOfD) return side(c, d, a) * side(c, d, b) <= 0;
  return sideOfC === 0 && (between(a, b, c) || between(a, b, d) || between(c, d, a));
}
