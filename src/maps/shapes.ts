import { polygonArea, polygonCentroid } from "d3-polygon";
import polylabel from "polylabel";
import type { Point } from "./territory.ts";

export type Shape = readonly Point[];
export type Edge = readonly [from: Point, to: Point];
/** A shape as the libraries declare it. They change none. */
type Polygon = [number, number][];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A centre is found to within this share of its shape's size. */
const CENTRE_PRECISION = 0.01;
const TOWARDS_CENTROID = [1, 0.75, 0.5, 0.25];
/** The share of its widest circle that a shape keeps when its centre is moved. */
const LEAST_ROOM = 0.86;

export function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

/** The point that is `share` of the way from `a` to `b`. */
export function between(a: Point, b: Point, share = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function edgesOf(shape: Shape): Edge[] {
  return shape.map((from, index) => [from, shape[(index + 1) % shape.length] ?? from]);
}

export function nearestOnEdge(point: Point, [from, to]: Edge): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return share <= 0 ? from : share >= 1 ? to : between(from, to, share);
}

export function distanceToEdge(point: Point, edge: Edge): number {
  return distance(point, nearestOnEdge(point, edge));
}

export function boundsOf(points: readonly Point[]): Bounds {
  let [left, top] = points[0] ?? [0, 0];
  let [right, bottom] = [left, top];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function grow({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function meet(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** Clockwise from the top left. */
export function cornersOfBounds({ left, top, right, bottom }: Bounds): Shape {
  // prettier-ignore
  return [[left, top], [right, top], [right, bottom], [left, bottom]];
}

/** The longer side. */
export function sizeOf({ left, top, right, bottom }: Bounds): number {
  return Math.max(right - left, bottom - top);
}

/** Positive when the points run clockwise on the screen. */
export function signedArea(shape: Shape): number {
  return -polygonArea(shape as Polygon);
}

/** A wide circle inside a shape, as near its middle as may be. Its centre is the place for a label. */
export function roomIn(shape: Shape): { readonly centre: Point; readonly radius: number } {
  const bounds = boundsOf(shape);
  const middle = between([bounds.left, bounds.top], [bounds.right, bounds.bottom]);
  if (signedArea(shape) === 0) return { centre: middle, radius: 0 };
  const pole = polylabel([shape as Polygon], sizeOf(bounds) * CENTRE_PRECISION);
  if (pole.distance <= 0) return { centre: middle, radius: 0 };

  // The widest circle of a long shape may be at one end, while the centroid of a bent one may be outside it.
  const centroid = polygonCentroid(shape as Polygon);
  const edges = edgesOf(shape);
  for (const share of TOWARDS_CENTROID) {
    const centre = between([pole[0], pole[1]], centroid, share);
    const radius = Math.min(...edges.map((edge) => distanceToEdge(centre, edge)));
    if (radius >= pole.distance * LEAST_ROOM && contains(shape, centre)) return { centre, radius };
  }
  return { centre: [pole[0], pole[1]], radius: pole.distance };
}

export function centreOf(shape: Shape): Point {
  return roomIn(shape).centre;
}

/** The level stretch of a shape that passes through a point, or nothing when the point is outside. */
export function spanAt(shape: Shape, [x, y]: Point): readonly [left: number, right: number] | undefined {
  let [left, right, inside] = [-Infinity, Infinity, false];
  shape.forEach((a, index) => {
    const b = shape[index + 1] ?? shape[0] ?? a;
    if (a[1] > y === b[1] > y) return;
    const crossing = a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
    if (crossing > x) [right, inside] = [Math.min(right, crossing), !inside];
    else left = Math.max(left, crossing);
  });
  return inside ? [left, right] : undefined;
}

export function contains(shape: Shape, point: Point): boolean {
  return spanAt(shape, point) !== undefined;
}

/** SVG path data for an open line. */
export function lineOf(points: readonly Point[], decimals = 2): string {
  const short = (value: number) => Math.round(value * 10 ** decimals) / 10 ** decimals;
  return points.map(([x, y], index) => `${index === 0 ? "M" : "L"}${short(x)} ${short(y)}`).join("");
}

/** SVG path data for a closed shape. */
export function pathOf(shape: Shape, decimals = 2): string {
  return shape.length === 0 ? "" : `${lineOf(shape, decimals)}Z`;
}
