import { expect, test } from "vitest";
import { seededRandom } from "../../engine/random.ts";
import { makeHexTerritories, ringOf } from "../../maps/hexes.ts";
import { drawCampaign } from "./draw.ts";

const players = (count) => Array.from({ length: count }, (_, seat) => ({ id: `p${seat}`, faction: "orks" }));
const territories = makeHexTerritories([0, 1, 2, 3].flatMap(ringOf));
const draw = (asked, seed = 1) => drawCampaign({ players: players(3), ...asked }, seededRandom(seed));
const startsOf = ({ setup }) => setup.players.map(({ start }) => start).sort();

test("the same seed draws the same island and starts, and another seed another", () => {
  expect(draw({})).toEqual(draw({}));
  expect(draw({}, 2).setup.map).not.toEqual(draw({}).setup.map);
});

test("a bare map gets a hive in its middle, starts, and the same facilities for each, and says so", () => {
  const { setup, notes } = draw({ map: { territories } });
  const features = setup.map.territories.flatMap((sector) => sector.features ?? []);
  expect(setup.map.territories[0].features).toEqual(["hive-city"]);
  expect(features.filter((feature) => feature === "manufactorum")).toHaveLength(3);
  expect(notes.map(({ code }) => code)).toEqual(["draw.hive", "draw.starts", "draw.facilities"]);
});

test("marked starts are used, and topped up if there are too few", () => {
  const map = draw({ map: { territories } }).setup.map;
  const starts = [19, 25, 31].map((at) => territories[at].id).sort();
  expect([startsOf(draw({ map, starts })), draw({ map, starts }).notes]).toEqual([starts, []]);
  expect(startsOf(draw({ map, starts, players: players(4) }))).toEqual(expect.arrayContaining(starts));
});

test("too many players for the generator, the rules or the map are each told apart", () => {
  expect(() => draw({ players: players(13) })).toThrow("needs-own-map");
  expect(draw({ players: players(16), map: { territories } }).setup.players).toHaveLength(16);
  expect(() => draw({ players: players(17), map: { territories } })).toThrow("player-count");
  expect(() => draw({ map: { territories: makeHexTerritories(ringOf(1).slice(0, 3)) } })).toThrow("too-few-starts");
});
