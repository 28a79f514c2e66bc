import type { Scenery } from "../../maps/scenery.ts";
import type { Shape } from "../../maps/shapes.ts";
import type { Point } from "../../maps/territory.ts";

export function movedScenery(scenery: Scenery, move: (point: Point) => Point): Required<Scenery> {
  const fit = (points: Shape = []) => points.map(move);
  return {
    wall: fit(scenery.wall),
    gates: fit(scenery.gates),
    roads: scenery.roads?.map(fit) ?? [],
    railways: scenery.railways?.map(fit) ?? [],
    rivers: scenery.rivers?.map(fit) ?? [],
  };
}
