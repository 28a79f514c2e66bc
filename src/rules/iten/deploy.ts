import { refuse, causedBy, type Refusal } from "../../engine/phrase.ts";
import type { Seat } from "../../engine/seat.ts";
import { isOnTable, makeGround, wallAt, type Ground, type Table } from "./geometry/ground.ts";
import { BASE_SIZE, basesOverlap, type Point } from "./geometry/measure.ts";
import type { Profile } from "./profile.ts";
import type { Side } from "./skirmish.ts";

/** Inches from its own edge within which a retinue is set down. The rules leave deployment to the players. */
export const DEPLOYMENT_DEPTH = 6;
const SPACING = 2;

export interface Placed {
  readonly id: string;
  readonly at: Point;
}

export interface Entrant extends Seat {
  readonly figures: readonly Profile[];
}

/** Why a figure cannot start at a point, as the cause of a problem: its message is `problem.<code>`. */
export function whyNotStand(
  ground: Ground,
  at: Point,
  others: readonly Placed[],
): ReturnType<typeof causedBy> | undefined {
  if (!isOnTable(ground, at)) return causedBy("off-table");
  const wall = wallAt(ground, at);
  if (wall) return causedBy("inside-wall", { value: wall.id });
  const other = others.find((each) => basesOverlap(each.at, at));
  return other && causedBy("bases-overlap", { value: other.id });
}

/** Gives figures the ids a1, a2… and b1, b2… by seat, so that a retinue can meet its own twin. */
export function makeSides(entrants: readonly [Entrant, Entrant]): Side[] {
  return entrants.map((entrant, seat) => ({
    ...entrant,
    figures: entrant.figures.map((figure, index) => ({ ...figure, id: `${seat === 0 ? "a" : "b"}${index + 1}` })),
  }));
}

/** A record's `players`: the first along the edge y = 0 and the second opposite, each from the middle outwards. */
export function deploy(table: Table, entrants: readonly [Entrant, Entrant]): Side<Profile & Placed>[] | Refusal {
  const ground = makeGround(table);
  const placed: Placed[] = [];
  const sides: Side<Profile & Placed>[] = [];
  for (const [seat, side] of makeSides(entrants).entries()) {
    const spots = spotsAlongEdge(table).map(([x, y]): Point =>
      seat === 0 ? [x, y] : [table.width - x, table.depth - y],
    );
    const figures = [];
    for (const figure of side.figures) {
      const at = spots.find((spot) => !whyNotStand(ground, spot, placed));
      if (!at) return refuse("no-room", { player: side.name ?? side.id });
      placed.push({ id: figure.id, at });
      figures.push({ ...figure, at });
    }
    sides.push({ ...side, figures });
  }
  return sides;
}

function spotsAlongEdge({ width, depth }: Table): Point[] {
  const spots: Point[] = [];
  // Stopping a base short of the middle keeps the retinues from starting engaged on a shallow table.
  for (let y = BASE_SIZE; y <= Math.min(DEPLOYMENT_DEPTH, depth / 2 - BASE_SIZE); y += SPACING) {
    for (let aside = SPACING / 2; aside <= (width - BASE_SIZE) / 2; aside += SPACING) {
      spots.push([width / 2 - aside, y], [width / 2 + aside, y]);
    }
  }
  return spots;
}
