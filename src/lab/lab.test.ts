import { describe, expect, test } from "vitest";
import { attackerChance, DEFAULT_MODEL } from "../bots/battle-model.ts";
import { Malformed } from "../engine/malformed.ts";
import { runBatches } from "./batches.ts";
import { DEFAULT_SETTINGS } from "./experiment.ts";
import { playGames } from "./games.ts";
import { reportOf, wilson } from "./report.ts";
import { emptyTally } from "./tally.ts";
import { city, shares, simulate } from "./testing/records.ts";
import { prepare } from "./trial.ts";

const total = (rows) => rows.reduce((all, { winShare }) => all + winShare, 0);
const ISLANDS = { rich: "hill", hill: "| gibbet-hill", poor: "", bare: "" };

describe("rotation", () => {
  test("a start that always wins lends nothing to a seat or a faction", () => {
    const record = city(ISLANDS, { a: "rich orks", ["__proto__"]: "poor eldar", c: "bare necrons" });
    const { starts, seats, factions } = simulate({ record }, 18);
    expect(shares(starts, "territory")).toEqual({ rich: 1, poor: 0, bare: 0 });
    expect(starts.map(({ verdict }) => verdict)).toEqual(["strong", "weak", "weak"]);
    expect([...seats, ...factions].map(({ winShare }) => winShare)).toEqual(Array(6).fill(expect.closeTo(1 / 3)));
  });

  test("a faction that always wins lends nothing to a start or a seat", () => {
    const squares = { a: "x", x: "| execution-square", b: "y z", y: "| genatorium", z: "" };
    const record = city(squares, { red: "a chaos-space-marines", blue: "b" }, { options: { rounds: 2 } });
    const report = simulate({ record }, 8);
    // Chaos scores 4 from `a`. Otherwise the VP are level, and `b` has more squares.
    expect(shares(report.starts, "territory")).toEqual({ a: 0.5, b: 0.5 });
    expect(shares(report.seats, "seat")).toEqual({ 1: 0.5, 2: 0.5 });
    expect(shares(report.factions, "faction")).toEqual({ "chaos-space-marines": 1, orks: 0 });
    expect(shares(simulate({ record, seating: "as-drawn" }, 8).starts, "territory")).toEqual({ a: 1, b: 0 });
  });

  test("the Guard keeps the Cadian HQ, and nobody else is put there", () => {
    const record = city({ hq: "| cadian-hq", a: "", b: "" }, { g: "hq imperial-guard", o: "a", e: "b eldar" });
    for (const seating of ["rotated", "by-lot"]) {
      const { factions } = simulate({ record, seating }, 9);
      expect(shares(factions, "faction")).toEqual({ "imperial-guard": 1, eldar: 0, orks: 0 });
    }
  });

  test("five in Vogen are drawn onto the roads and the HQ, and each start counts only its own games", () => {
    const { starts, factions } = simulate({ rules: "vogen", players: 5, bots: "random" }, 30);
    expect(starts.filter(({ territory }) => !territory.endsWith("-road"))).toMatchObject([
      { territory: "cadian-hq", games: factions.find(({ faction }) => faction === "imperial-guard").games },
    ]);
    expect(starts.reduce((wins, { games, winShare }) => wins + games * winShare, 0)).toBeCloseTo(30);
  });

  test("a lot with too few squares to give deals out the record's own", () => {
    const record = city({ palace: "| palace-of-peace", a: "" }, { red: "palace", blue: "a" });
    expect(shares(simulate({ record, seating: "by-lot" }, 4).starts, "territory")).toEqual({ palace: 1, a: 0 });
  });
});

describe("the figures", () => {
  test("winners split a win, and a team's fair share is split among its members", () => {
    const { starts } = simulate({ record: city(ISLANDS, { a: "rich orks x", b: "poor orks x", c: "bare" }) }, 9);
    expect(starts).toMatchObject([
      { winShare: 0.5, fairShare: 0.25 },
      { winShare: 0.5, fairShare: 0.25 },
      { winShare: 0, fairShare: 0.5 },
    ]);
  });

  test("games that the cap stops are nobody's, so the shares add up to the finished part", () => {
    const report = simulate({ rules: "ghosts", players: 4, cap: 5 }, 30);
    expect(report.unfinished).toBeGreaterThan(0);
    expect(report.length.longest).toBe(5);
    expect(total(report.starts)).toBeCloseTo(report.finished / 30);
    const none = simulate({ rules: "ghosts", players: 4, cap: 1 }, 2);
    expect(none).toMatchObject({ finished: 0, unfinished: 2, length: null, midwayLeader: null, actions: 12 });
  });

  test("a battle counts for both its players", () => {
    const record = city(
      { a: "hill", b: "hill", hill: "| gibbet-hill" },
      { r: "a", b: "b" },
      { options: { rounds: 1 } },
    );
    expect(simulate({ record }, 4)).toMatchObject({ battlesPerPlayerPerRound: 1, actions: 16, length: { mean: 1 } });
  });

  test("the mid-way leader is whoever led after half the rounds", () => {
    const squares = { quick: "x", x: "| genatorium", slow: "p", p: "q", q: "hill", hill: "| gibbet-hill" };
    const leader = (rounds) =>
      simulate({ record: city(squares, { r: "quick", b: "slow" }, { options: { rounds } }) }, 4).midwayLeader;
    expect([2, 5, 6].map((rounds) => leader(rounds).winShare)).toEqual([1, 0, 1]);
  });

  test("a record's actions count only when it is played on", () => {
    const actions = [{ type: "close-orders" }, { type: "end-round" }];
    const squares = { quick: "x", x: "| genatorium", slow: "p", p: "hill", hill: "| gibbet-hill" };
    const record = city(squares, { r: "quick", b: "slow" }, { options: { rounds: 2 }, actions });
    expect(shares(simulate({ record }, 4).starts, "territory")).toEqual({ quick: 0, slow: 1 });
    expect(shares(simulate({ record, seating: "played-on" }, 4).starts, "territory")).toEqual({ quick: 1, slow: 0 });
  });

  test.each([
    [0.5, 100, 0.4038, 0.5962],
    [0, 10, 0, 0.2775],
    [1, 10, 0.7225, 1],
  ])("Wilson's interval for %d of %i is %d to %d", (share, games, low, high) => {
    expect(wilson(share, games)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });
});

describe("the battle model", () => {
  const chance = (model, a, d) =>
    attackerChance(
      { ...DEFAULT_MODEL, ...model },
      { attacker: "a", defender: "d", sides: { a, d } },
      (side) => side.perks,
    );
  const army = (points, perks = 0) => ({ points, perks });

  test("an army a tenth larger wins as often as the edge says, and so does one with perks worth a tenth", () => {
    expect(chance({}, army(1100), army(1000))).toBeCloseTo(0.6);
    expect(chance({ edge: 75, perk: 10 }, army(1000), army(1000, 1))).toBeCloseTo(0.25);
    expect(chance({ edge: 50 }, army(2000), army(1000))).toBe(0.5);
    expect(chance({}, army(0), army(0))).toBe(0.5);
  });

  test("decides the lab's battles", () => {
    const record = city({ hq: "a | cadian-hq", a: "" }, { r: "hq", b: "a" }, { options: { rounds: 1 } });
    const holds = (edge) => simulate({ record, model: { ...DEFAULT_MODEL, edge } }, 200).starts[0].winShare;
    expect(holds(99)).toBeGreaterThan(holds(50) + 0.15);
  });
});

describe("workers", () => {
  test.each(["vogen", "ghosts"])("%s gives the same figures however they are cut up and merged", async (rules) => {
    const experiment = { ...DEFAULT_SETTINGS, rules, players: 4, seed: 7 };
    const workers = [3, 0, 1].map((delay) => {
      const trial = prepare(structuredClone(experiment));
      return (from, to) => new Promise((done) => setTimeout(done, delay, structuredClone(playGames(trial, from, to))));
    });
    const report = reportOf(prepare(experiment), await runBatches({ games: 16, workers }));
    expect(report).toEqual(simulate(experiment, 16));
    expect(report.actions).not.toBe(simulate({ ...experiment, seed: 8 }, 16).actions);
  });

  test("are handed nothing more once the run is called off", async () => {
    const stopping = new AbortController();
    const workers = [async (from, to) => ({ ...emptyTally(), games: to - from })];
    const onProgress = ({ games }) => games >= 3 && stopping.abort();
    const run = { games: 1e9, workers, onProgress, signal: stopping.signal, now: () => 0 };
    expect((await runBatches(run)).games).toBe(3);
  });
});

test.each([
  { rules: "iten", players: 2 },
  { rules: "ghosts", players: 13 },
  { rules: "vogen", players: 1 },
  { record: {} },
])("%j is no experiment", (subject) => {
  expect(() => prepare({ ...DEFAULT_SETTINGS, ...subject })).toThrow(Malformed);
});
