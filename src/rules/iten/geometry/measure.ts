import { distance } from "../../../maps/shapes.ts";
import type { Point } from "../../../maps/territory.ts";

export type { Point };

/** What "within" allows for rounding. */
export const TOLERANCE = 0.000001;
/** Inches across. */
export const BASE_SIZE = 1;
const ENGAGED_WITHIN = 1.1;

export function within(length: number, limit: number): boolean {
  return length <= limit + TOLERANCE;
}

/** From base to base. */
export function rangeBetween(a: Point, b: Point): number {
  return distance(a, b) - BASE_SIZE;
}

export function basesOverlap(a: Point, b: Point): boolean {
  return distance(a, b) < BASE_SIZE - TOLERANCE;
}

export function basesEngage(a: Point, b: Point): boolean {
  return within(distance(a, b), ENGAGED_WITHIN);
}

/** For showing a length. Rounding up keeps a path that is too long from reading as if it fitted. */
export function inHundredths(length: number): number {
  return Math.ceil((length - TOLERANCE) * 100) / 100 + 0;
}
