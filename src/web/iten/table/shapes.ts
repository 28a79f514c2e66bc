import { distance, edgesOf, pathOf, signedArea } from "../../../maps/shapes.ts";
import type { Table } from "../../../rules/iten/geometry/ground.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import type { Box } from "../../../rules/iten/geometry/boxes.ts";

export function rectangle([left, top, right, bottom]: Box): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The nearest point that is on the table, to a twentieth of an inch. */
export function onTable({ width, depth }: Table, [x, y]: Point): Point {
  const fit = (inches: number, most: number) => Math.min(most, Math.max(0, Math.round(inches * 20) / 20));
  return [fit(x, width), fit(y, depth)];
}

/** All that walls hide from a point, as one SVG path. It runs past the table's edge. */
export function deadGround({ width, depth, terrain }: Table, eye: Point): string {
  const far = 2 * (width + depth);
  const beyond = (point: Point): Point => {
    const stretch = far / (distance(eye, point) || 1);
    return [eye[0] + (point[0] - eye[0]) * stretch, eye[1] + (point[1] - eye[1]) * stretch];
  };
  const shadows = terrain
    .flatMap(({ blocks, shape }) => (blocks ? edgesOf(shape) : []))
    .map(([from, to]) => {
      const [one, other] = [beyond(from), beyond(to)];
      // Close to a wall, its shadow is nearly half of the plane, which two far corners would cut short.
      const shadow = [from, to, other, beyond([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]), one];
      // Wound the same way, shadows that overlap do not cancel.
      return signedArea(shadow) > 0 ? shadow : shadow.toReversed();
    });
  return shadows.map((shadow) => pathOf(shadow)).join("");
}
