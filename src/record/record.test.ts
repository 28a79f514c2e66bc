import { expect, test } from "vitest";
import { table } from "../rules/testing/play.ts";
import { CLOSE, draw, END, lock, place } from "../rules/vogen/testing/street.ts";
import { expectExportToReplay } from "../rules/testing/random-play.ts";
import { LIMITS } from "../engine/limits.ts";
import { complaint, edited, read, sampleRecord } from "./testing/sample.ts";

const problem = (edit) => complaint(() => read(edited(sampleRecord(), edit)));

test.each([
  ["format: this is missing", (record) => delete record.format],
  ['format: "warroom/2" is not one of: warroom/1', (record) => (record.format = "warroom/2")],
  ["map: this is missing", (record) => delete record.map],
  ["actions: expected a list, found {…}", (record) => (record.actions = {})],
  ['options.rounds: expected a number, found "six"', ({ options }) => (options.rounds = "six")],
  ["options.rounds: must be at least 1", ({ options }) => (options.rounds = 0)],
  ["options: there is no setting “turnorder” here", ({ options }) => (options.turnorder = "fixed")],
  ["players[1].id: “red” is used twice", ({ players }) => (players[1].id = "red")],
  ["players[1].id: an id is 1 to 40 Latin letters, digits, - or _", ({ players }) => (players[1].id = "a b")],
  ["players[1].start: “gibbet-hill” is used twice", ({ players }) => (players[1].start = "gibbet-hill")],
  ["players[2].start: the map has no territory “moon”", ({ players }) => (players[2].start = "moon")],
  ["players: a campaign needs at least two teams", ({ players }) => players.forEach((each) => (each.team = "t"))],
  ["map.territories[3].neighbours: the map has no territory “z”", ({ map }) => map.territories[3].neighbours.push("z")],
  ["map.territories[3].location: “cadian-hq” is used twice", ({ map }) => (map.territories[3].location = "cadian-hq")],
])("a faulty record is told by place and cause: %s", (message, edit) => {
  expect(problem(edit)).toBe(message);
});

const squares = (count) => Array.from({ length: count }, (_, at) => ({ id: `s${at}`, neighbours: [] }));

test.each([
  [
    "players",
    "players: 33 items is over the limit of 32",
    (record, count) => {
      record.map.territories = squares(count);
      record.players = squares(count).map(({ id }) => ({ id, faction: "orks", start: id }));
    },
  ],
  [
    "territories",
    "map.territories: 5,001 items is over the limit of 5,000",
    ({ map }, count) => map.territories.push(...squares(count - map.territories.length)),
  ],
  [
    "actions",
    "actions: 20,001 items is over the limit of 20,000",
    (record, count) => (record.actions = Array(count).fill(CLOSE)),
  ],
  [
    "shapePoints",
    "map.territories[0].shape: 501 items is over the limit of 500",
    ({ map }, count) => (map.territories[0].shape = Array.from({ length: count }, (_, x) => [x, x * x])),
  ],
  [
    "nameLength",
    "players[0].name: longer than the limit of 80 characters",
    ({ players }, count) => (players[0].name = "n".repeat(count)),
  ],
  [
    "textLength",
    "pack.effects.gangs.text: longer than the limit of 2,000 characters",
    (record, count) => {
      record.pack = structuredClone(read(record).setup.pack);
      record.pack.effects.gangs.text = "t".repeat(count);
    },
  ],
])("the limit on %s is allowed, and one more is refused", (limit, message, fill) => {
  const filled = (count) => problem((record) => fill(record, count));
  expect([filled(LIMITS[limit]), filled(LIMITS[limit] + 1)]).toEqual([undefined, message]);
});

test("a name is kept to one line", () => {
  expect(read({ ...sampleRecord(), title: " Winter\n\u001bwar " }).title).toBe("Winter war");
});

test("a name is the same however its accents were typed", () => {
  expect(read({ ...sampleRecord(), title: "Mun\u0303oz" }).title).toBe("Mu\u00f1oz");
});

test.each([
  ["__proto__", "constructor"],
  ["constructor", "__proto__"],
  ["toString", "0"],
])("%s and %s work as ids of players, teams, squares and battles", (one, other) => {
  const game = table({
    rules: "vogen",
    map: { territories: [one, other].map((id) => ({ id, neighbours: [one] })) },
    players: [one, other].map((id) => ({ id, team: id, faction: "orks", start: id })),
  });
  game.play(place(one, other), CLOSE, lock(one, other), lock(other, other, [1, 1]));
  expect(game.refusal(draw(other, { [other]: 1 }))).toBe("draw-needs-points");
  game.play(draw(other, { [one]: 2, [other]: 1 }), END);
  const { players, winners } = JSON.parse(JSON.stringify(game.position));
  expect(new Map(Object.entries(players))).toEqual(
    new Map([
      [one, { territories: 2, vp: 0, out: false }],
      [other, { territories: 0, vp: 0, out: true }],
    ]),
  );
  expect(winners).toEqual([one]);
  expectExportToReplay(game);
});

test.each(["__proto__", "constructor"])("%s is no rule set, faction or location", (id) => {
  expect(problem((record) => (record.rules = id))).toContain(`rules: "${id}" is not one of`);
  expect(problem(({ players }) => (players[0].faction = id))).toContain(`players[0].faction: "${id}" is not one of`);
  expect(problem(({ map }) => (map.territories[3].location = id))).toContain(`[3].location: "${id}" is not one of`);
});
