import { own } from "../engine/known.ts";
import { clip, placeOf, type Problem } from "../engine/malformed.ts";
import { nearest } from "../engine/nearest.ts";
import { causedBy } from "../engine/phrase.ts";
import type { Pack } from "../rules/vogen/pack.ts";
import type { CityMap } from "../rules/vogen/setup.ts";
import { cityFor, shippedCity } from "../rules/vogen/shipped-city.ts";
import { isTable, type Table } from "./forms.ts";
import { PACK_LIMITS } from "./limits.ts";

function territoriesIn(map: unknown): Table[] {
  return isTable(map) && Array.isArray(map.territories) ? map.territories.filter(isTable) : [];
}

/** A record's map has no place for these, so they go beside it. */
export function markedStarts(map: unknown): string[] {
  return territoriesIn(map).flatMap(({ id, start }) => (start === true ? [String(id)] : []));
}

export function squareProblems({ squares, map }: Table): Problem[] {
  if (!isTable(squares)) return [];
  const ids = new Set(territoriesIn(map ?? shippedCity()).map(({ id }) => String(id)));
  return Object.keys(squares)
    .filter((id) => !ids.has(id))
    .slice(0, PACK_LIMITS.problems)
    .map((id) => ({
      place: placeOf(["squares", id]),
      cause: causedBy("no-such-territory", { value: clip(id) }),
      meant: nearest(id, [...ids]),
    }));
}

/** A square takes the name of the location put on it. One that a location leaves takes the name that this frees. */
export function placeOnSquares(file: Table): CityMap {
  const { squares, map, ...pack } = file as Pack & { squares: Record<string, string>; map?: CityMap };
  const city = map ?? cityFor(pack);
  const moved = city.territories.filter(({ id }) => Object.hasOwn(squares, id));
  const territories = city.territories.map((square) => {
    const { name, location, ...bare } = square;
    const put = own(squares, square.id);
    if (put !== undefined) return { ...bare, location: put };
    const to = moved.find(({ id }) => squares[id] === location);
    if (!to || own(pack.locations, location ?? "")?.several) return square;
    return { ...bare, name: name ?? to.name };
  });
  return { ...city, territories };
}

/** The names of the locations that no square has. */
export function unplaced({ pack, map }: { pack: object; map?: object }): Pack["locations"][string]["name"][] {
  const { locations = {} } = pack as Partial<Pack>;
  const placed = new Set(territoriesIn(map ?? shippedCity()).map(({ location }) => location));
  const left = Object.entries(locations).filter(([id]) => !placed.has(id));
  // On a map with none, the draw places them.
  return left.length === Object.keys(locations).length ? [] : left.map(([, { name }]) => name);
}
