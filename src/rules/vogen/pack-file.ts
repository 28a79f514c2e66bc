import { own } from "../../engine/known.ts";
import { byId, Id } from "../../engine/schemas.ts";
import { newGameParts } from "../campaign/index.ts";
import { PACK_ITEMS } from "../campaign/pack.ts";
import type { PackFile } from "../description.ts";
import { PackShape, REFERENCES, type Pack } from "./pack.ts";
import { SetupSchema, type CityMap } from "./setup.ts";
import { cityFor } from "./shipped-city.ts";

export const packFile: PackFile = {
  schema: PackShape.extend({
    ...newGameParts(SetupSchema.shape),
    squares: byId(Id, PACK_ITEMS).optional().describe("Puts a location on a square of the map, by their ids."),
  }),
  references: {
    ...REFERENCES,
    locations: [...(REFERENCES.locations ?? []), "map.territories.*.location", "squares.*"],
  },
  tables: ["locations", "effects"],
  starter: `# fortifications: { points: 150 }
# locations:
#   gibbet-hill: { vp: 3 }
# factions:
#   squats: { name: Squats }
`,
  mapOf: placeOnSquares,
};

/** A square takes the name of the location put on it. One that a location leaves takes the name that this frees. */
function placeOnSquares(file: Pack & { squares?: Record<string, string>; map?: CityMap }): CityMap | undefined {
  const { squares, map, ...pack } = file;
  if (!squares) return map;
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
