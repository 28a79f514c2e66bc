import { distance, cornersOfBounds } from "../../../maps/shapes.ts";
import { boxOf } from "./boxes.ts";
import { makeGround, piecesIn, type Piece, type Table } from "./ground.ts";
import { within, type Point } from "./measure.ts";
import { isInside, nearestOnEdges, outlineOf } from "./outline.ts";

/** The `kind` of the small pieces that close seams. */
export const JOINT = "joint";
/** Inches. Walls placed this near each other were meant to touch. */
const WIDEST_SEAM = 0.25;
const OVERLAP = 0.02;

type Size = Pick<Table, "width" | "depth">;

/**
 * Closes the seams between blocking pieces, for use at set-up: by the rules, a line along a seam is inside neither
 * piece, so it would pass. A seam always ends where a corner of one piece is by an edge of the other, and each such
 * place gets a small blocking joint that overlaps both. Earlier joints are dropped, so call it after every edit.
 * Given the table, it closes the seams along its edges too.
 */
export function joinWalls(terrain: readonly Piece[], table?: Size): Piece[] {
  const pieces = terrain.filter(({ kind }) => kind !== JOINT);
  const taken = new Set(pieces.map(({ id }) => id));
  const joints: Piece[] = [];
  let serial = 0;
  for (const [{ name }, ...ends] of seamEnds(pieces, table)) {
    if (joints.some(({ shape }) => ends.every((end) => isInside(outlineOf(shape), end)))) continue;
    do serial += 1;
    while (taken.has(`${JOINT}-${serial}`));
    const [left, top, right, bottom] = boxOf(ends, OVERLAP);
    const shape = cornersOfBounds({ left, top, right, bottom });
    // It takes its wall's name, since that is what a player sees in the way.
    joints.push({
      id: `${JOINT}-${serial}`,
      ...(name !== undefined && { name }),
      kind: JOINT,
      shape,
      blocks: true,
      cover: 0,
      slows: 0,
    });
  }
  return [...pieces, ...joints];
}

function* seamEnds(pieces: readonly Piece[], table?: Size): Generator<[Piece, Point, Point]> {
  const walls = makeGround({ width: 0, depth: 0, terrain: pieces.filter(({ blocks }) => blocks) });
  for (const wall of walls.terrain) {
    for (const corner of wall.shape) {
      const onWalls = piecesIn(walls, boxOf([corner], 2 * WIDEST_SEAM))
        .filter((other) => other !== wall && !isInside(other.outline, corner))
        .flatMap((other) => nearestOnEdges(other.outline, corner));
      for (const facing of [...onWalls, ...(table ? nearestOnRim(table, corner) : [])]) {
        if (within(distance(corner, facing), WIDEST_SEAM)) yield [wall, corner, facing];
      }
    }
  }
}

function nearestOnRim({ width, depth }: Size, [x, y]: Point): Point[] {
  return [
    [0, y],
    [width, y],
    [x, 0],
    [x, depth],
  ];
}
