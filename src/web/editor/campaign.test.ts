import { describe, expect, test } from "vitest";
import { seededRandom } from "../../engine/random.ts";
import { readMapFile } from "../../maps/read-map.ts";
import { bytesOf, tmx } from "../../maps/testing/tiled.ts";
import { SPEAKERS } from "../../messages/speakers.ts";
import { furnish } from "../../rules/ghosts/furnish.ts";
import { FIRST_EDITION as GHOSTS } from "../../rules/ghosts/pack.ts";
import { expectExportToReplay, playAtRandom } from "../../rules/testing/random-play.ts";
import { FIRST_EDITION as VOGEN } from "../../rules/vogen/pack.ts";
import { adopted, campaignFor, sampleOf, verdictOn, warningsOf } from "./campaign.ts";
import { setUp as vogen } from "../vogen/wizard/set-up.tsx";
import { setUp as ghosts } from "../ghosts/wizard/set-up.tsx";

const CAMPAIGNS = {
  vogen: (players) => campaignFor(vogen, VOGEN, players, SPEAKERS.en),
  ghosts: (players) => campaignFor(ghosts, GHOSTS, players, SPEAKERS.en),
};
const LAND = Array(7).fill("1111111");

function opened(campaign, rows, marks = {}) {
  const { territories } = readMapFile(bytesOf(tmx(rows)));
  return adopted({ territories: territories.map((each) => ({ ...each, ...marks[each.id] })) }, campaign);
}

const warned = (draft, campaign) =>
  warningsOf(draft, campaign).map(({ words, plots = [] }) =>
    [words.code.replace("editor.warning.", ""), ...plots.map(({ id }) => id)].join(" "),
  );

function putRight(draft, campaign, tapsLeft = 10) {
  const fix = warningsOf(draft, campaign).find((warning) => warning.fix)?.fix;
  expect(tapsLeft, "a fix leaves its warning standing").toBeGreaterThan(0);
  return fix ? putRight(fix.apply(), campaign, tapsLeft - 1) : draft;
}

describe.each(["vogen", "ghosts"])("%s", (rules) => {
  test.each([2, 4, 6])("the usual map for %i draws no warning", (players) => {
    const campaign = CAMPAIGNS[rules](players);
    expect(warned(adopted(campaign.usualMap(), campaign), campaign)).toEqual([]);
  });

  test.each([
    [4, LAND],
    [3, ["11111111111"]],
    [3, ["111.11", "111.11"]],
    [2, ["111"]],
    [3, ["1.1.1.1"]],
  ])("%i players can play on %j once its warnings are put right", (players, rows) => {
    const campaign = CAMPAIGNS[rules](players);
    const { finished } = verdictOn(putRight(opened(campaign, rows), campaign), campaign);
    const played = playAtRandom(sampleOf(campaign, finished, SPEAKERS.en), seededRandom(6), { lastRound: 2 });
    expect(played.position.round).toBe(3);
    expectExportToReplay(played);
  });

  test("an island is named, and a map with no room for the players is refused", () => {
    const campaign = CAMPAIGNS[rules](3);
    expect(warned(opened(campaign, ["111.1", "111.1"]), campaign)).toContain("unreachable E1 E2");
    expect(verdictOn(opened(campaign, ["11"]), campaign).reasons).toMatchObject([{ code: "editor.warning.too-small" }]);
  });
});

test("a city is warned of locations that the rules lack or allow once, and of too few roads", () => {
  const campaign = CAMPAIGNS.vogen(4);
  const marks = { A1: { location: "moon" }, B2: { location: "basilica" }, C3: { location: "basilica" } };
  const draft = opened(campaign, LAND, { ...marks, G7: { road: true } });
  expect(warned(draft, campaign)).toEqual(["unknown-location A1", "twice B2 C3", "few-roads"]);
  expect(warned(putRight(draft, campaign), campaign)).toEqual([]);
});

test("an island is warned of starts that are in the hive, side by side, uneven or too few", () => {
  const campaign = CAMPAIGNS.ghosts(4);
  const start = { start: true };
  const marks = { D4: { features: ["hive-city"], ...start }, D3: start, D2: start, A1: start };
  expect(warned(opened(campaign, LAND, marks), campaign)).toEqual([
    "start-in-hive D4",
    "starts-adjoin D2 D3",
    "uneven A1 D3",
    "few-starts",
    "no-facility",
  ]);
});

test("the editor puts facilities where a bare map gets them in a new game", () => {
  const campaign = CAMPAIGNS.ghosts(5);
  const bare = opened(campaign, LAND);
  const edited = putRight(bare, campaign).territories;
  const starts = edited.filter(({ start }) => start).map(({ id }) => id);
  const placed = (territories) =>
    territories.flatMap(({ id, features = [] }) => features.map((each) => `${id} ${each}`));
  expect(placed(edited)).toHaveLength(1 + 5 * 3);
  expect(placed(edited)).toEqual(placed(furnish(readMapFile(bytesOf(tmx(LAND))).territories, starts, 5).territories));
});

test("starts that a file marks are an island's starts, and a city's roads in", () => {
  const marked = (rules, mark, wanted) =>
    opened(CAMPAIGNS[rules](2), LAND, { B1: { [mark]: true } })
      .territories.filter((plot) => plot[wanted])
      .map(({ id }) => id);
  expect(marked("vogen", "start", "road")).toEqual(["B1"]);
  expect(marked("ghosts", "start", "start")).toEqual(["B1"]);
});
