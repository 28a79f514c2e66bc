import { expect, test } from "vitest";
import { CLOSE_BATTLES, END_ROUND, plan } from "../../rules/ghosts/testing/campaign.ts";
import { CLOSE, END, FINAL, merge, win } from "../../rules/vogen/testing/street.ts";
import { atWar, newGame, record } from "../testing/club.ts";

const storyOf = async (game, who = "spectator") => (await game.as(who, "GET /story")).body;
const afterWar = (...actions) => newGame(record({ actions: [...atWar().actions, ...actions] }));

test("each round gives the position that it left, its battles and their results", async () => {
  const game = await newGame(atWar());
  for (const action of [win("a", "red"), win("gibbet-hill", "red"), END]) await game.act("organiser", action);
  const { position } = await game.now();
  const { opening, rounds } = await storyOf(game);
  expect(opening).toEqual((await (await newGame()).now()).position);
  expect(rounds).toMatchObject([
    { round: 1, ended: true, position },
    { round: 2, ended: false, battles: [], events: [] },
  ]);
  expect(rounds[0].battles[0]).toEqual({
    match: "a",
    battle: "a",
    sides: ["red", "blue"],
    result: [{ code: "battles.fact.won", values: { battle: "a", winner: "red", loser: "blue" } }],
  });
});

test("a finished campaign has no round under way, and a merged battle is told once", async () => {
  const { rounds } = await storyOf(await afterWar(merge("gibbet-hill", "a"), win("a", "blue"), FINAL));
  expect(rounds).toMatchObject([{ round: 1, ended: true, position: { phase: "over" }, battles: [{ match: "a" }] }]);
});

test("an amended result rewrites the rounds since", async () => {
  const played = (winner) => afterWar(win("a", winner), win("gibbet-hill", "red"), END, CLOSE, END);
  const game = await played("red");
  const before = await storyOf(game);
  const amendment = { action: win("a", "blue"), reason: "Misheard" };
  expect((await game.as("organiser", "POST /log/4/amend", amendment)).status).toBe(200);
  const { rounds } = await storyOf(game);
  expect(rounds).not.toEqual(before.rounds);
  expect(rounds).toEqual((await storyOf(await played("blue"))).rounds);
});

test("a sealed plan is told only to its player, until the orders close", async () => {
  const sectors = { west: ["secret-pass"], "secret-pass": ["east"], east: [] };
  const territories = Object.entries(sectors).map(([id, neighbours]) => ({ id, neighbours }));
  const game = await newGame({
    format: "warroom/1",
    rules: "ghosts",
    map: { territories: [...territories, { id: "hive", neighbours: [], features: ["hive-city"] }] },
    players: ["west", "east"].map((id) => ({ id, start: id, faction: "orks" })),
    actions: [plan("west", "west secret-pass")],
  });
  const tellsPlan = async (who) =>
    /west secret-pass|"steps":\["secret-pass"/.test(JSON.stringify(await storyOf(game, who)));
  expect(await Promise.all(["west", "east", "spectator"].map(tellsPlan))).toEqual([true, false, false]);
  for (const action of [plan("east", "east"), CLOSE_BATTLES, END_ROUND]) await game.act("organiser", action);
  expect(await tellsPlan("east")).toBe(true);
});
