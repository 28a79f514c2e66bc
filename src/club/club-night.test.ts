import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playersOfMatch } from "../engine/campaign.ts";
import { asItStands, planNight } from "./club-night.ts";

const PLAYERS = [..."abcdef"];
const match = (pair, id = pair, more = {}) => ({
  id,
  fighters: [...pair].map((player) => ({ player })),
  decided: false,
  early: false,
  ...more,
});
const sittings = (matches, tables, coming = PLAYERS) =>
  planNight(matches, coming, tables)
    .games.map(({ match, sitting }) => `${match}${sitting}`)
    .sort();

test("a chain of three battles takes two sittings, not three", () => {
  expect(
    sittings(
      ["bc", "ab", "cd"].map((pair) => match(pair)),
      2,
    ),
  ).toEqual(["ab1", "bc2", "cd1"]);
});

test("a battle that the round waits for goes before an early one", () => {
  expect(sittings([match("ab", "early", { early: true }), match("ac")], 2)).toEqual(["ac1", "early2"]);
});

test("someone with no game sets the terrain, and with nobody else the organiser does", () => {
  const setters = (coming) => planNight([match("ab"), match("cd")], [...coming], 2).games.map(({ terrain }) => terrain);
  expect([setters("abcdef"), setters("ab")]).toEqual([["e", "f"], [null]]);
});

test("an evening has only so many sittings", () => {
  expect(planNight([match("ab"), match("ac"), match("ad")], PLAYERS, 3, 2).games.map(({ sitting }) => sitting)).toEqual(
    [1, 2],
  );
});

describe("a posted night", () => {
  const posted = planNight([match("ab"), match("cd")], PLAYERS, 2);
  const stands = (available, matches = [match("ab"), match("cd")]) =>
    asItStands(posted, matches, [...available]).games.map(
      ({ match, table, terrain }) => `${match} ${table} ${terrain}`,
    );

  test("stays as it is while results come in", () => {
    expect(stands("abcdef", [match("ab", "ab", { decided: true }), match("cd")])).toEqual(["ab 1 e", "cd 2 f"]);
  });

  test("loses only the game of a player who has gone, even if their going decided it", () => {
    expect(stands("bcdef")).toEqual(["cd 2 f"]);
    expect(stands("bcdef", [match("ab", "ab", { decided: true }), match("cd")])).toEqual(["cd 2 f"]);
  });

  test("passes the terrain on when its setter is away, or now plays that game", () => {
    expect([stands("abcdf"), stands("ab")]).toEqual([["ab 1 f", "cd 2 f"], ["ab 1 null"]]);
    expect(stands("bcdef", [match("eb", "ab"), match("cd")])).toEqual(["ab 1 f", "cd 2 f"]);
  });

  test("wants no volunteer at two tables", () => {
    expect(stands("abcef", [match("ab"), match("ca", "cd")])).toEqual(["ab 1 e"]);
  });
});

test("every playable battle gets one table, and no player or table is wanted twice at once", () => {
  const pairs = fc.array(fc.shuffledSubarray(PLAYERS, { minLength: 2, maxLength: 2 }), { maxLength: 12 });
  const property = fc.property(pairs, fc.subarray(PLAYERS), fc.integer({ min: 1, max: 4 }), (drawn, coming, tables) => {
    const matches = drawn.map((pair, id) => match(pair, String(id)));
    const { games } = planNight(matches, coming, tables);
    const playable = matches.filter((each) => playersOfMatch(each).every((player) => coming.includes(player)));
    expect(games.map((game) => game.match).sort()).toEqual(playable.map(({ id }) => id).sort());
    const wanted = games.flatMap(({ match: id, sitting, table }) =>
      [table, ...drawn[id]].map((each) => `${sitting}/${each}`),
    );
    expect(new Set(wanted).size).toBe(wanted.length);
    expect(games.filter(({ match: id, table, terrain }) => table > tables || drawn[id].includes(terrain))).toEqual([]);
  });
  fc.assert(property, { seed: 5 });
});
