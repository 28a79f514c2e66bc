import { expect, test } from "vitest";
import { amendmentIn, lastJudged } from "../../../engine/history.ts";
import { makeNarrator } from "../../../messages/narrator.ts";
import { SPEAKERS } from "../../../messages/speakers.ts";
import { plan } from "../../../rules/ghosts/testing/campaign.ts";
import { RULE_SETS } from "../../../rules/registry.ts";
import { CLOSE, END, FINAL, lock, place, streetRecord, win } from "../../../rules/vogen/testing/street.ts";
import { newGame } from "../../../server/testing/club.ts";
import { redoFor } from "./fates.ts";
import { tellAmendment } from "./tell-amendment.ts";

/** Red attacks the only square that Blue has. */
const lastStand = (...more) =>
  newGame(streetRecord("a@red b@blue | c@green d", { actions: [place("red", "b"), CLOSE, ...more] }));

/** Amends, and gives what the log then says of it. */
async function amend(game, seq, action, undone) {
  expect((await game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" })).brief).toBe("200");
  const { position, club } = (await game.as("spectator", "GET ")).body;
  const { rules, setup } = await setupOf(game);
  const view = rules.parsePosition(setup, position);
  const live = { guide: rules, club, narrator: makeNarrator(SPEAKERS.en, rules, view) };
  const log = await game.log();
  const earlier = lastJudged(log.slice(0, -1)).entries;
  const [head, , ...rest] = tellAmendment(amendmentIn(log.at(-1)), "", SPEAKERS.en, live, { earlier, undone });
  return [head, ...rest];
}

async function setupOf(game) {
  const record = (await game.as("spectator", "GET /record")).body;
  const rules = RULE_SETS.get(record.rules);
  return { rules, setup: rules.schemas.setup.parse(record) };
}

test("striking out the last action names it and says that the campaign reopens, and its undo who wins", async () => {
  const game = await lastStand(win("b", "red"), FINAL);
  expect(await amend(game, 4, null)).toEqual([
    "The organiser amends this, from round 1: The end of round 1.",
    "That action is struck out.",
    "The campaign reopens, and has no winner yet.",
    "blue is back in the campaign.",
  ]);
  expect((await amend(game, 5, null)).slice(1)).toEqual([
    "Now: The end of round 1.",
    "The campaign ends.",
    "The winner is now red.",
    "blue is out of the campaign.",
  ]);
});

test("the counts leave out the amended action, and a change of round is told", async () => {
  const told = await amend(await lastStand(win("b", "blue"), END), 3, null);
  expect(told.slice(2)).toEqual(["The campaign is now in round 1.", "1 other action no longer stands."]);
});

test("a later action is told again only by what is new, and an undone amendment says no Now", async () => {
  const play = () => lastStand(win("b", "blue"), END);
  const told = await amend(await play(), 3, win("b", "red"));
  expect(told.slice(2, 4)).toEqual(["blue is out of the campaign.", "1 other action has changed."]);
  expect(told[4]).toMatch(/^Now: The end of round 1\. blue loses the pin/);
  expect(told[4]).not.toContain("Round 2");
  expect((await amend(await play(), 3, win("b", "red"), true)).slice(1)).toEqual([
    expect.stringMatching(/^It was changed to: red beats blue/),
  ]);
});

test("those whose plans were taken away are told why, until they plan again", async () => {
  const territories = [
    { id: "a", neighbours: ["b"] },
    { id: "b", neighbours: ["c"] },
    { id: "c", neighbours: ["hive"] },
    { id: "hive", neighbours: [], features: ["hive-city"] },
  ];
  const players = Object.entries({ red: "a", blue: "c", green: "b" }).map(([id, start]) => ({
    id,
    start,
    faction: "orks",
  }));
  const game = await newGame({ format: "warroom/1", rules: "ghosts", map: { territories }, players });
  for (const action of [plan("red", "a"), plan("blue", "c"), CLOSE]) await game.act("organiser", action);
  expect(await amend(game, 3, null)).toContain(
    "Plans taken away: red and blue. The plans have been shown, so everyone plans afresh.",
  );
  await game.act("red", plan("red", "a"));
  const log = (await game.log()).toReversed();
  expect(["red", "blue", "green"].map((player) => redoFor(log, player, 1))).toEqual([
    undefined,
    "plan-shown",
    undefined,
  ]);
});

test("a lock that is lifted is told too", async () => {
  const game = await lastStand();
  for (const player of ["red", "blue"]) {
    await game.as(player, "POST /lists", { round: 1, match: "b", player, text: "Warboss - 120 pts" });
    await game.act(player, lock(player, "b"));
  }
  expect(await amend(game, 6, null)).toContain(
    "Lists unlocked: red. The lists have been shown, so both sides lock again.",
  );
});
