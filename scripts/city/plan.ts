import type { Point } from "../../src/maps/territory.ts";

/**
 * Vogen as rings of squares round the Palace. A ring lists its squares clockwise, each with the compass bearing at
 * which it begins. To move a location, swap two ids; to change who borders whom, move a bearing. The locations
 * are placed to give every road a like chance of winning, and one swap can move a road's by a fifth: see
 * docs/reference/lab.md.
 */
export interface Ring {
  /** How far from the Palace the ring ends. */
  readonly radius: number;
  /** How far its outer corners stray from that. */
  readonly roughness: number;
  readonly squares: readonly (readonly [bearing: number, id: string])[];
}

export const SEED = 235;
export const PALACE = { id: "palace-of-peace", radius: 150 } as const;

/** The last ring lies outside the wall, and ends at the edge of the sheet. */
// prettier-ignore
export const RINGS: readonly Ring[] = [
  { radius: 322, roughness: 6, squares: [
    [38, "palace-ground-east"], [114, "law-courts"], [160, "palace-ground-south"], [235, "palace-ground-west"],
    [322, "palace-ground-north"],
  ] },
  { radius: 505, roughness: 26, squares: [
    [24, "arbites-precinct"], [66, "scribes-row"], [100, "candle-lanes"], [141, "administrative-quarter"],
    [172, "old-mint"], [203, "tinkers-end"], [245, "cartel-house"], [284, "senate-house"],
    [312, "pleasure-district"], [342, "trading-houses"],
  ] },
  { radius: 690, roughness: 30, squares: [
    [14, "theatre-house"], [35, "dye-works"], [57, "gibbet-hill"], [91, "basilica"], [112, "hab-beta"],
    [132, "building-235"], [160, "hab-gamma"], [180, "lantern-ward"], [211, "water-plant"],
    [232, "ash-market"], [254, "snipers-alley-south"], [277, "snipers-alley-north"], [304, "foundries"],
    [325, "angel-square"], [352, "execution-square"],
  ] },
  { radius: 880, roughness: 20, squares: [
    [4, "granaries"], [22, "rookery"], [42, "kilns"], [64, "mercantile-district"], [84, "coal-yards"],
    [103, "dealers-accommodation"], [121, "harikons-gate"], [137, "gun-towers"], [153, "drill-yards"],
    [169, "genatorium"], [187, "tanneries"], [204, "hab-zeta"], [222, "cadian-hq"], [244, "hab-alpha"],
    [264, "bell-ward"], [283, "rope-walk"], [299, "hab-delta"], [314, "hab-epsilon"], [329, "almshouses"],
    [344, "north-road-gate"],
  ] },
  { radius: 1090, roughness: 0, squares: [
    [10, "windy-heath"], [31, "spaceport"], [56, "scorched-flats"], [76, "east-road"], [96, "orchards"],
    [113, "quarries"], [128, "salt-road"], [144, "reed-marsh"], [160, "water-meadows"], [177, "south-road"],
    [196, "slag-heaps"], [214, "railhead"], [236, "sidings"], [256, "west-road"], [275, "fallows"],
    [292, "crow-wood"], [306, "pilgrim-road"], [322, "barrows"], [336, "high-pasture"], [350, "north-road"],
  ] },
];

/** The starts. A road ends at its named gate, or else at the street that meets the wall behind it. */
export const ROADS: readonly { readonly square: string; readonly gate?: string }[] = [
  { square: "north-road", gate: "north-road-gate" },
  { square: "east-road" },
  { square: "salt-road", gate: "harikons-gate" },
  { square: "south-road" },
  { square: "west-road" },
  { square: "pilgrim-road" },
];

/** A place on the sheet, as seen from the Palace. */
export type Waypoint = readonly [bearing: number, radius: number];

/** The river keeps to the borders, through the corner nearest to each of these, so that it splits no square. */
// prettier-ignore
export const RIVER: readonly Waypoint[] = [[292, 1180], [277, 690], [203, 505], [160, 690], [160, 1160]];

/** Points on the sheet, which is 2180 square: the main line, and a siding in the Railhead's yard. */
// prettier-ignore
export const RAILWAYS: readonly (readonly Point[])[] = [
  [[0, 1420], [34, 1480], [34, 2060], [58, 2122], [120, 2146], [770, 2146], [830, 2180]],
  [[34, 1790], [60, 1860], [60, 2050], [78, 2102], [130, 2120], [330, 2120], [400, 2146]],
];
