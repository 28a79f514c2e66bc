import type { Text } from "../../../engine/text.ts";
import { boxOf, boxUp, joined, meets, someIn, touches, type Box, type Boxed } from "./boxes.ts";
import { within, type Point } from "./measure.ts";
import { distanceTo, isInside, outlineOf, passesThrough, type Outline } from "./outline.ts";

export interface Piece {
  readonly id: string;
  readonly name?: Text;
  /** How to draw it, such as `wall` or `wood`. No rule reads it. */
  readonly kind?: string;
  readonly shape: readonly Point[];
  readonly blocks: boolean;
  readonly cover: number;
  readonly slows: number;
}

export interface Table {
  readonly width: number;
  readonly depth: number;
  readonly terrain: readonly Piece[];
}

interface Laid extends Piece {
  readonly index: number;
  readonly outline: Outline;
}

/** A table made ready for questions. */
export interface Ground extends Table {
  readonly terrain: readonly Laid[];
  /** The pieces that block, and the rest. */
  readonly walls: Boxed<Laid>;
  readonly rough: Boxed<Laid>;
}

export interface Sight {
  readonly kind: "clear" | "obscured" | "blocked";
  readonly cover: number;
}

const BLOCKED: Sight = { kind: "blocked", cover: 0 };
const SHELTER_WITHIN = 1;

/** A game's table never changes, and is asked for again at each checkpoint and each position that a page is sent. */
const grounds = new WeakMap<Table, Ground>();

export function makeGround(table: Table): Ground {
  const ground = grounds.get(table) ?? layOut(table);
  grounds.set(table, ground);
  return ground;
}

function layOut(table: Table): Ground {
  const terrain = table.terrain.map((piece, index) => ({ ...piece, index, outline: outlineOf(piece.shape) }));
  const boxed = (pieces: Laid[]) => boxUp(pieces, boxAround, alongLongerSide);
  const [walls, rough] = [terrain.filter(({ blocks }) => blocks), terrain.filter(({ blocks }) => !blocks)];
  return { ...table, terrain, walls: boxed(walls), rough: boxed(rough) };
}

function boxAround(pieces: readonly Laid[]): Box {
  return joined(pieces.map(({ outline }) => outline.box));
}

function alongLongerSide(pieces: readonly Laid[]): Laid[] {
  const [left, top, right, bottom] = boxAround(pieces);
  const axis = right - left > bottom - top ? 0 : 1;
  return pieces.toSorted((one, other) => one.outline.box[axis] - other.outline.box[axis]);
}

/** The pieces whose boxes meet a box, in the table's order. */
export function piecesIn({ walls, rough }: Ground, box: Box): Laid[] {
  const found: Laid[] = [];
  const wanted = (each: Box) => meets(each, box);
  for (const pieces of [walls, rough]) {
    someIn(pieces, wanted, (piece) => {
      if (wanted(piece.outline.box)) found.push(piece);
      return false;
    });
  }
  return found.sort((one, other) => one.index - other.index);
}

function someAlong(pieces: Boxed<Laid>, from: Point, to: Point, passes: (piece: Laid) => boolean): boolean {
  return someIn(pieces, (box) => touches(box, from, to), passes);
}

/** A blocking piece that a line passes through. */
export function wallBetween({ walls }: Ground, from: Point, to: Point): Piece | undefined {
  let last: Piece | undefined;
  return someAlong(walls, from, to, (wall) => passesThrough((last = wall).outline, from, to)) ? last : undefined;
}

/** The largest `slows` of the pieces that a line passes through. */
export function slowsBetween({ walls, rough }: Ground, from: Point, to: Point): number {
  let slows = 0;
  for (const pieces of [walls, rough]) {
    someAlong(pieces, from, to, (piece) => {
      if (piece.slows > slows && passesThrough(piece.outline, from, to)) slows = piece.slows;
      return false;
    });
  }
  return slows;
}

/** The piece that the looker stands in does not count. */
function obscures({ outline }: Laid, looker: Point, target: Point): boolean {
  return touches(outline.box, looker, target) && !isInside(outline, looker) && passesThrough(outline, looker, target);
}

/** Blocking is mutual, and cover is not. */
export function sightOf(ground: Ground, looker: Point, target: Point): Sight {
  if (!sees(ground, looker, target)) return BLOCKED;
  let cover = 0;
  someAlong(ground.rough, looker, target, (piece) => {
    if (piece.cover > cover && obscures(piece, looker, target)) cover = piece.cover;
    return false;
  });
  return { kind: cover > 0 ? "obscured" : "clear", cover };
}

export function sees(ground: Ground, looker: Point, target: Point): boolean {
  return !wallBetween(ground, looker, target);
}

/** Cheaper than {@link sightOf}, since the first piece in the way settles it. */
export function seesClearly(ground: Ground, looker: Point, target: Point): boolean {
  const hinders = (piece: Laid) => piece.cover > 0 && obscures(piece, looker, target);
  return sees(ground, looker, target) && !someAlong(ground.rough, looker, target, hinders);
}

export function isOnTable({ width, depth }: Table, [x, y]: Point): boolean {
  return x >= 0 && x <= width && y >= 0 && y <= depth;
}

/** The blocking piece that a point is strictly inside. */
export function wallAt(ground: Ground, point: Point): Piece | undefined {
  return wallBetween(ground, point, point);
}

/** Whether a point is in or by a piece that could hide a figure. */
export function isSheltered(ground: Ground, point: Point): boolean {
  return piecesIn(ground, boxOf([point], 2 * SHELTER_WITHIN)).some(
    ({ blocks, cover, outline }) => (blocks || cover > 0) && within(distanceTo(outline, point), SHELTER_WITHIN),
  );
}

/** The largest `slows` of the pieces in which a point lies, which no path from there avoids. */
export function slowsAt(ground: Ground, point: Point): number {
  return slowsBetween(ground, point, point);
}
