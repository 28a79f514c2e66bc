// Editing a table's terrain. Every edit joins the walls afresh.
import { known } from "../../../engine/known.ts";
import { distance } from "../../../maps/shapes.ts";
import type { Piece, Table } from "../../../rules/iten/geometry/ground.ts";
import { JOINT, joinWalls } from "../../../rules/iten/geometry/join-walls.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { boxOf, type Box } from "../../../rules/iten/geometry/boxes.ts";
import { shippedLayouts } from "../../../rules/iten/layouts.ts";
import { onTable } from "../table/shapes.ts";

export const LAYOUTS = shippedLayouts();
/** Inches left round a new piece: too many for walls to be joined. */
const ELBOW_ROOM = 0.5;

export function piecesOn({ terrain }: Table): Piece[] {
  return terrain.filter(({ kind }) => kind !== JOINT);
}

export function withPieces(table: Table, pieces: readonly Piece[]): Table {
  return { ...table, terrain: joinWalls(pieces, table) };
}

/** The mean of the corners, which turning leaves where it is. */
export function middleOf({ shape }: Piece): Point {
  const mean = (axis: 0 | 1) => shape.reduce((total, corner) => total + corner[axis], 0) / shape.length;
  return [mean(0), mean(1)];
}

function reshaped(piece: Piece, change: (corner: Point) => Point): Piece {
  const tidy = (inches: number) => Math.round(inches * 10_000) / 10_000;
  return { ...piece, shape: piece.shape.map(change).map(([x, y]) => [tidy(x), tidy(y)]) };
}

/** Its middle stays on the table, so that it cannot be lost. */
export function movedTo(table: Table, piece: Piece, to: Point): Piece {
  const [from, [x, y]] = [middleOf(piece), onTable(table, to)];
  return reshaped(piece, (corner) => [corner[0] + x - from[0], corner[1] + y - from[1]]);
}

export function turned(piece: Piece, degrees: number): Piece {
  const [x, y] = middleOf(piece);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return reshaped(piece, ([px, py]) => [x + (px - x) * cos - (py - y) * sin, y + (px - x) * sin + (py - y) * cos]);
}

/** A piece of a kind on open ground, with the shape of the shipped one that is simplest, then widest. */
export function newPiece(table: Table, kind: string): Piece {
  const widthOf = ({ shape }: Piece) => boxOf(shape)[2] - boxOf(shape)[0];
  const [model] = LAYOUTS.flatMap((layout) => layout.table.terrain)
    .filter((piece) => piece.kind === kind && isSquareOn(piece))
    .sort((one, other) => one.shape.length - other.shape.length || widthOf(other) - widthOf(one));
  let serial = 1;
  while (table.terrain.some(({ id }) => id === `${kind}-${serial}`)) serial += 1;
  return onOpenGround(table, { ...known(model, kind), id: `${kind}-${serial}` });
}

/** As near to the middle as it can stand clear of the others, or in the middle of a table that is full. */
function onOpenGround(table: Table, piece: Piece): Piece {
  const { width, depth, terrain } = table;
  const middle: Point = [width / 2, depth / 2];
  const taken = terrain.map(({ shape }) => boxOf(shape, ELBOW_ROOM));
  const isClear = (at: Point) => {
    const [left, top, right, bottom] = boxOf(movedTo(table, piece, at).shape);
    const apart = (box: Box) => right <= box[0] || bottom <= box[1] || left >= box[2] || top >= box[3];
    return left >= 0 && top >= 0 && right <= width && bottom <= depth && taken.every(apart);
  };
  const inches = (length: number) => Array.from({ length }, (_, inch) => inch);
  const offCentre = (spot: Point) => distance(middle, spot);
  const spots = inches(width).flatMap((x) => inches(depth).map((y): Point => [x, y]));
  return movedTo(table, piece, spots.sort((one, other) => offCentre(one) - offCentre(other)).find(isClear) ?? middle);
}

/** A four-sided piece that was laid at a slant could not be turned square again. */
function isSquareOn({ shape }: Piece): boolean {
  return shape.length > 4 || shape[0]?.[1] === shape[1]?.[1];
}
