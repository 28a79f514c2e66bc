import { expect, test } from "vitest";
import { botFor } from "../bots/bot.ts";
import { pick, seededRandom } from "../engine/random.ts";
import { FEATURES } from "../rules/ghosts/features.ts";
import { FIRST_EDITION as GHOSTS } from "../rules/ghosts/pack.ts";
import { FIRST_EDITION as VOGEN } from "../rules/vogen/pack.ts";
import { DEFAULT_SETTINGS } from "./experiment.ts";
import { playOut } from "./play.ts";
import { simulate } from "./testing/records.ts";
import { prepare } from "./trial.ts";

const CAMPAIGNS = ["vogen", "ghosts"];

test("a bot is shown its own seat's view, with no rival's plan in it", () => {
  const trial = prepare({ ...DEFAULT_SETTINGS, rules: "ghosts", players: 4 });
  const seen = [];
  const spy = (view, player, random) => {
    seen.push(view);
    return botFor(trial.rules, "good")(view, player, random);
  };
  playOut(trial, trial.opening(0), () => spy, seededRandom(1));
  expect(seen.filter(({ planned }) => planned.length > 0)).not.toEqual([]);
  expect(seen.flatMap(({ plans }) => plans)).toEqual([]);
});

test.each(CAMPAIGNS)("in %s the good bot wins over twice its share against five random ones", (rules) => {
  const trial = prepare({ ...DEFAULT_SETTINGS, rules, players: 6, cap: 20 });
  const botOf = (player) => botFor(trial.rules, player === "p6" ? "good" : "random");
  const games = Array.from({ length: 15 }, (_, game) => playOut(trial, trial.opening(game), botOf, seededRandom(game)));
  expect(games.filter(({ last }) => last.winners.includes("p6")).length).toBeGreaterThan(5);
});

/** A small map with islands and dead ends, under any options and an odd pack. */
function oddRecord(rules, random) {
  const any = (...items) => pick(items, random);
  const ids = ["constructor", "__proto__", ...Array.from({ length: 3 + random(10) }, (_, at) => `t${at}`)];
  const locations = Object.keys(VOGEN.locations);
  const territories = ids.map((id, at) => ({
    id,
    neighbours: [...new Set([any(...ids), any(...ids)])].filter((other) => other !== id),
    location: any(undefined, ...locations.splice(random(locations.length), 1)),
    features: at === ids.length - 1 ? ["hive-city"] : [any(...FEATURES.filter((each) => each !== "hive-city"))],
  }));
  const players = ids.slice(0, 2 + random(3)).map((id, seat) => ({
    id,
    start: id,
    faction: any(...Object.keys(VOGEN.factions)),
    team: seat > 0 ? any(undefined, "allies") : undefined,
  }));
  const vogen = {
    options: { turnOrder: any("fixed", "rotating", "arrival"), contestedHolder: any("defender", "nobody") },
    pack: { ...VOGEN, armySizes: any(VOGEN.armySizes, [{ squares: 0, points: 0 }]) },
  };
  const ghosts = {
    options: {
      attackerConquers: any("attacked", "any"),
      cededBy: any("loser", "winner"),
      defenderConquers: any(true, false),
      openPlans: any(true, false),
    },
    pack: { ...GHOSTS, movementPoints: any(1, 3, 20), hive: { roundsToWin: any(1, 4), countsAs: [] } },
  };
  return { format: "warroom/1", rules, map: { territories }, players, ...{ vogen, ghosts }[rules] };
}

test.each(CAMPAIGNS)("in %s no bot's move is refused, whatever the map and house rules", (rules) => {
  for (let seed = 0; seed < 60; seed++) {
    const record = oddRecord(rules, seededRandom(seed));
    for (const bots of ["good", "random"]) {
      expect(simulate({ record, bots, seed, cap: 10 }, 2).actions).toBeGreaterThan(0);
    }
  }
});

test.each(CAMPAIGNS)("%s is played on with a garrison, and a player who has left", (rules) => {
  const { setup, opening } = prepare({ ...DEFAULT_SETTINGS, rules, players: 5 });
  const actions = [
    { type: "withdraw", player: "p1", land: "garrison", volunteer: "p2" },
    { type: "withdraw", player: "p3", land: "neutral" },
  ];
  const record = { format: "warroom/1", rules, ...setup, players: opening(0)[0].players, actions };
  const { seats, finished } = simulate({ record, seating: "played-on" }, 6);
  expect(finished).toBe(6);
  expect(seats.map(({ fairShare }) => fairShare)).toEqual([0, 1 / 3, 0, 1 / 3, 1 / 3].map((x) => expect.closeTo(x)));
});

test("a record downloaded while plans are sealed is played on, and those players plan again", () => {
  const { setup, opening } = prepare({ ...DEFAULT_SETTINGS, rules: "ghosts", players: 3 });
  for (const sealed of [["p1"], ["p1", "p2", "p3"]]) {
    const actions = sealed.map((player) => ({ type: "plan", player, sealed: true }));
    const record = { format: "warroom/1", rules: "ghosts", ...setup, players: opening(0)[0].players, actions };
    // Three plans, the close of the battles and the end of the round.
    expect(simulate({ record, seating: "played-on", cap: 1 }, 1).actions).toBe(5);
  }
});
