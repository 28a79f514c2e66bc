import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseRecord } from "../record/record.ts";
import { facesFrom } from "../engine/secret-dice.ts";
import { verify } from "../record/verify.ts";
import { SPEAKERS } from "../messages/speakers.ts";
import { tellVerdict } from "../messages/verdict.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { END, lock, win } from "../rules/vogen/testing/street.ts";
import { folderWith } from "../store/testing/dumps.ts";
import { atWar, newGame, serve } from "./testing/club.ts";

const FIXTURES = "src/server/fixtures";
const fixtures = (ending) => readdirSync(FIXTURES).filter((name) => name.endsWith(ending));
const fixture = (name) => readFileSync(`${FIXTURES}/${name}`, "utf8");
const check = (record, saved) => verify(parseRecord(record, RULE_SETS), saved);
const told = (record, saved) => tellVerdict(check(record, saved), SPEAKERS.en);

test.each(fixtures(".json"))("the stored export %s verifies", (name) => {
  expect(check(JSON.parse(fixture(name)))).toMatchObject({ faults: [], doubts: [] });
});

test.each(fixtures(".sql"))("every game in the stored database %s verifies", async (name) => {
  const club = await serve({ folder: await folderWith(fixture(name)) });
  const games = await club.store.games.list({ demo: false });
  expect(games).not.toEqual([]);
  for (const { id } of games) {
    const { body } = await club.ask(`GET /api/games/${id}/record`, "old-spectator");
    expect(check(body)).toMatchObject({ faults: [], doubts: [] });
  }
});

describe("a round with two rolls of the server's", () => {
  async function played() {
    const game = await newGame(atWar());
    const actions = [lock("red", "a"), lock("blue", "a"), win("a", "red"), win("gibbet-hill", "red"), END];
    for (const action of actions) await game.act("organiser", action);
    const record = (await game.as("spectator", "GET /record")).body;
    return { game, record, saved: [record.seals[0].hash], entry: record.log[4], action: record.actions[4] };
  }

  test("passes, and says apart that a fact has since gained a field", async () => {
    const { record, saved } = await played();
    expect(told(record, saved)).toMatchObject({ outcome: "passed", apart: undefined });
    delete record.log[0].facts[0].defender;
    expect(told(record, saved)).toMatchObject({
      headline: expect.stringMatching(/^No die was found changed. 2 rolls are proved/),
      apart: expect.stringContaining("would judge entry 1 otherwise"),
    });
  });

  test("passes though today's rules would refuse an action", async () => {
    const { record } = await played();
    record.map.territories.forEach((territory) => (territory.neighbours = []));
    expect(check(record)).toMatchObject({ proved: 2, faults: [], doubts: [], otherwise: expect.arrayContaining([1]) });
  });

  test.each([
    ["changed", (actions) => (actions[5].winner = "blue"), 6],
    ["dropped", (actions) => actions.pop(), 8],
    ["added", (actions) => actions.push(END), 9],
    ["made unreadable", (actions) => (actions[0] = null), 1],
  ])("fails with an action %s", async (_how, edit, number) => {
    const { record } = await played();
    edit(record.actions);
    expect(check(record).faults).toEqual([{ code: "verify.parted", values: { number } }]);
  });

  test("leads with the rolls that were swapped for typed ones", async () => {
    const { record, saved, entry } = await played();
    for (const roll of entry.dice) roll.source = "table";
    const { outcome, headline, lines } = told(record, saved);
    expect([outcome, headline, lines.at(-1)]).toEqual([
      "unproved",
      "Not proved: 2 of 2 rolls. 2 are marked as typed in, and nothing shows that they really were.",
      "Your saved hash is round 1’s. It proves no roll.",
    ]);
  });

  test("leads with the rolls that were dropped", async () => {
    const { record, saved, entry, action } = await played();
    entry.dice = [];
    delete action.dice;
    expect(told(record, saved)).toMatchObject({ outcome: "unproved", lines: { 0: expect.stringMatching(/^Entry 5/) } });
  });

  test("leads with a result that its dice do not give", async () => {
    const { record, saved, entry } = await played();
    const drawn = entry.facts.find(({ mission }) => mission);
    drawn.mission = Object.keys(record.pack.missions).find((id) => id !== drawn.mission);
    expect(check(record, saved)).toMatchObject({ faults: [], doubts: [{ values: { seq: 5 } }], otherwise: [5] });
  });

  test("fails when a roll has the faces of a key that the forger chose", async () => {
    const { record, entry } = await played();
    const [roll] = entry.dice;
    const keys = Array.from({ length: 500 }, (_, each) => `1/mission/other-${each}/1`);
    roll.key = keys.find((key) => facesFrom(record.seals[0].secret, key, 1)[0] === roll.faces[0]);
    expect(check(record).faults).toEqual([{ code: "verify.wrong-key", values: { seq: 5 } }]);
  });

  test("leads with what a restore leaves a saved hash unable to prove", async () => {
    const { record } = await played();
    const [before, lost] = ["a".repeat(64), "b".repeat(64)];
    record.seals = [
      { round: 1, after: 0, hash: before },
      { ...record.seals[0], after: 4, lost: [lost] },
    ];
    expect(check(record, [before])).toMatchObject({ faults: [], unproved: [{ why: "restored" }, { why: "restored" }] });
    expect(told(record, [lost])).toMatchObject({ outcome: "unproved", lines: [expect.stringContaining(lost)] });
  });

  test("passes after typed dice have overruled them, and that is undone a round later", async () => {
    const { game, entry } = await played();
    const amend = (seq, action) => game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" });
    const others = entry.dice.map(({ faces: [face] }) => (face % 6) + 1);
    const { version } = (await amend(5, lock("blue", "a", others))).body;
    expect((await amend(version, null)).brief).toBe("200");
    expect(check((await game.as("spectator", "GET /record")).body)).toMatchObject({ proved: 2, faults: [] });
  });
});
