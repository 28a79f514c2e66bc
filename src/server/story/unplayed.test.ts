import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../rules/registry.ts";
import { makeNarrator } from "../../messages/narrator.ts";
import { SPEAKERS } from "../../messages/speakers.ts";
import { plan } from "../../rules/ghosts/testing/campaign.ts";
import { win } from "../../rules/vogen/testing/street.ts";
import { openPost } from "../notices/testing/post.ts";
import { timedGame } from "../testing/clock.ts";
import { atWar, newGame } from "../testing/club.ts";

const hexes = () => ({
  format: "warroom/1",
  rules: "ghosts",
  map: {
    territories: [
      { id: "r", neighbours: ["b"] },
      { id: "b", neighbours: [] },
      { id: "hive", neighbours: [], features: ["hive-city"] },
    ],
  },
  players: ["red", "blue"].map((id) => ({ id, start: id[0], faction: "orks" })),
  actions: [plan("red", "r b"), plan("blue", "b")],
});
const exportOf = async (game) => (await game.as("spectator", "GET /record")).body;

/** The first round's results, as the chronicle words them. */
async function results(game) {
  const { rules, setup } = (await game.as("spectator", "GET /about")).body;
  const [{ battles, position }] = (await game.as("spectator", "GET /story")).body.rounds;
  const guide = RULE_SETS.get(rules);
  const { say } = makeNarrator(SPEAKERS.en, guide, guide.parsePosition(setup, position));
  return battles.map(({ result }) => result.map(say).join(" "));
}

/** Red alone locks a list, and the deadline passes. */
async function overdue(record, unplayed) {
  const game = await timedGame(record, { unplayed });
  await game.act("red", { type: "lock-list", player: "red", battle: (await game.now()).position.battles[0].id });
  await game.wait(4);
  return game;
}

describe.each([
  [atWar, "defender", /The defender holds, so it counts as a win for blue over red/, /rule for unplayed battles/],
  [atWar, "forfeit", /The absent side, blue, forfeits it to red/, /gives it to red over blue/],
  [atWar, "auto", /It goes to an auto-battle. Dice settle/],
  [hexes, "defender", /The defender holds, so it counts as a draw between red and blue/],
  [hexes, "forfeit", /The absent side, blue, forfeits it to red/],
  [hexes, "auto", /It goes to an auto-battle. \w+ beats \w+ in an auto-battle/],
])("a battle that a deadline settled (%#)", (record, rule, told, toldOfOld = told) => {
  test(`says "${rule}", after an import, a replay of its actions and in a log with no marks`, async () => {
    const game = await overdue(record(), rule);
    const said = await results(game);
    expect(said[0]).toMatch(/was not played by the deadline/);
    expect(said[0]).toMatch(told);

    const { log, ...bare } = await exportOf(game);
    for (const given of [{ ...bare, log }, bare]) expect(await results(await game.create(given))).toEqual(said);
    const old = JSON.stringify({ ...bare, log }, (key, value) => (key === "unplayed" && value.by ? undefined : value));
    const [first] = await results(await game.create(JSON.parse(old)));
    expect(first).toMatch(/was not played by the deadline/);
    expect(first).toMatch(toldOfOld);
  });
});

test("a forfeit with nobody absent names the rule that did settle it", async () => {
  expect((await results(await overdue(atWar(), "forfeit")))[1]).toMatch(/The defender holds/);
});

test.each([atWar, hexes])("a battle that a withdrawal forfeits was not played either (%#)", async (record) => {
  const game = await newGame(record());
  await game.act("organiser", { type: "withdraw", player: "blue", land: "neutral" });
  expect((await results(game))[0]).toMatch(
    /blue has withdrawn .* was not played, and counts as a win for red over blue/,
  );
});

test("a result that the clock only confirmed was played", async () => {
  const game = await timedGame(atWar(), {});
  await game.act("red", win("a", "red"));
  await game.wait(4);
  expect(await results(game)).toEqual(["red beats blue at a.", expect.stringContaining("not played")]);
});

test("the mark outlives an amendment of another action, and goes when the real result is entered", async () => {
  const game = await overdue(atWar(), "defender");
  const seqOf = async (type) => (await game.log()).find(({ action }) => action.type === type).seq;
  const amend = async (type, action) =>
    (await game.as("organiser", `POST /log/${await seqOf(type)}/amend`, { action, reason: "A slip" })).brief;
  const before = await results(game);
  expect(await amend("lock-list", null)).toBe("200");
  expect(await results(game)).toEqual(before);
  expect(await amend("report", win("a", "blue"))).toBe("200");
  expect(await results(game)).toEqual(["blue beats red at a.", before[1]]);
});

test("a battle's position has the mark, and no player can give it", async () => {
  const game = await overdue(hexes(), "defender");
  const unplayed = { by: "deadline", rule: "defender" };
  expect((await game.now()).position.battles).toMatchObject([{ unplayed }]);
  expect((await (await newGame(atWar())).act("red", { ...win("a", "red"), unplayed })).brief).toBe("403 not-yours");
});

test("the last night says so too, in the chronicle and the notices", async () => {
  const post = await openPost(atWar());
  await post.add("red");
  await post.game.as("organiser", "POST /finish", { unplayed: "defender" });
  const said = await results(post.game);
  expect(said[0]).toMatch(/^The battle at a was not played before the campaign was finished. The defender holds/);
  expect(await post.lines()).toEqual(expect.arrayContaining([said[0]]));
});
