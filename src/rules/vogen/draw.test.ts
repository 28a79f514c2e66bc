import { expect, test } from "vitest";
import { seededRandom } from "../../engine/random.ts";
import { makeHexTerritories, ringOf } from "../../maps/hexes.ts";
import { drawCampaign } from "./draw.ts";
import { FIRST_EDITION } from "./pack.ts";

const players = (count) => Array.from({ length: count }, (_, seat) => ({ id: `p${seat}`, faction: "orks" }));
const hexes = (radius) => makeHexTerritories(Array.from({ length: radius + 1 }, (_, ring) => ringOf(ring)).flat());
const draw = (asked, seed = 1) => drawCampaign({ players: players(4), ...asked }, seededRandom(seed));
const ids = (territories, has) => territories.filter(has).map(({ id }) => id);

test("the same seed draws the same campaign, and others draw other orders", () => {
  expect(draw({})).toEqual(draw({}));
  const firsts = Array.from(
    { length: 60 },
    (_, seed) => draw({ map: { territories: hexes(1) } }, seed).setup.players[0].id,
  );
  expect(new Set(firsts).size).toBe(4);
});

test("a bare map gets roads to start on and locations, with the richest in the middle, and says so", () => {
  const territories = hexes(3);
  const { setup, notes } = draw({ map: { territories } });
  expect(setup.players.map(({ start }) => start).sort()).toEqual(
    ids(setup.map.territories, (each) => each.road).sort(),
  );
  expect(setup.map.territories[0].location).toBe("palace-of-peace");
  expect(ids(setup.map.territories, (each) => each.location)).toHaveLength(17);
  expect(notes.map(({ code }) => code)).toEqual(["draw.roads", "draw.locations"]);
  expect(territories).toEqual(hexes(3));
});

test("marked starts are roads, and a map that lacks nothing is left as it is", () => {
  const territories = hexes(2).map((each, at) => (at === 0 ? { ...each, location: "basilica" } : each));
  const starts = territories.slice(-4).map(({ id }) => id);
  const { setup, notes } = draw({ map: { territories }, starts });
  expect([setup.players.map(({ start }) => start).sort(), notes]).toEqual([starts.sort(), []]);
});

test("nobody starts on an island while the mainland has room", () => {
  const map = { territories: [...hexes(2), { id: "isle", neighbours: [] }] };
  const starts = Array.from({ length: 10 }, (_, seed) => draw({ map, players: players(8) }, seed).setup.players);
  expect(starts.flat().map(({ start }) => start)).not.toContain("isle");
});

test("any map with a square for each player can be played", () => {
  for (let count = 2; count <= 7; count += 1)
    expect(draw({ map: { territories: hexes(1) }, players: players(count) }).setup.players).toHaveLength(count);
  expect(() => draw({ map: { territories: hexes(1) }, players: players(8) })).toThrow("map: too-few-starts");
});

test("a location that the pack dropped leaves a plain square on the shipped city, and is an error on a club's map", () => {
  const { "theatre-house": theatre, ...locations } = FIRST_EDITION.locations;
  const pack = { ...FIRST_EDITION, locations };
  const square = draw({ pack }).setup.map.territories.find(({ id }) => id === "theatre-house");
  expect([square.location, square.name]).toEqual([undefined, theatre.name]);
  expect(() => draw({ pack, map: draw({}).setup.map })).toThrow(/territories\[\d+\].location: not-one-of/);
});
