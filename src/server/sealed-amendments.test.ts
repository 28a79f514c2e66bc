import { expect, test } from "vitest";
import { briefs, newGame } from "./testing/club.ts";

const plan = (player, from, ...steps) => ({ type: "plan", player, from, steps });
const ROUND_ONE = [
  plan("red", "r", "x"),
  { type: "close-orders" },
  { type: "close-battles", dice: [6, 4, 2] },
  { type: "end-round" },
];

/** In round 2 red has a sealed plan, entry 5, to march on from the sector claimed in round 1. */
async function withSealedPlan() {
  const territories = Object.entries({ r: ["x"], x: ["secret"], secret: [], b: [], g: [] }).map(([id, neighbours]) => ({
    id,
    neighbours,
  }));
  const game = await newGame({
    format: "warroom/1",
    rules: "ghosts",
    map: { territories: [...territories, { id: "hive", neighbours: [], features: ["hive-city"] }] },
    players: ["red", "blue", "green"].map((id) => ({ id, faction: "orks", start: id[0] })),
    actions: ROUND_ONE,
  });
  expect((await game.act("red", plan("red", "x", "secret"))).status).toBe(200);
  return game;
}

test("a sealed plan cannot be amended or tried against", async () => {
  const game = await withSealedPlan();
  const tries = ["GET /log/5/alternatives", "POST /log/5/preview", "POST /log/5/amend"].map((route) =>
    game.as("organiser", route, route.startsWith("POST") ? { action: null, reason: "Curious" } : undefined),
  );
  expect(await briefs(tries)).toEqual(Array(3).fill("409 still-sealed"));
});

test.each([
  ["drops it", 1],
  ["goes back before its round", 4],
])("an amendment that %s shows it to nobody else", async (_what, seq) => {
  const game = await withSealedPlan();
  const preview = await game.as("organiser", `POST /log/${seq}/preview`, { action: null });
  const amended = await game.as("organiser", `POST /log/${seq}/amend`, { action: null, reason: "A slip" });
  expect([preview.body.hasSealed, amended.body.position.planned]).toEqual([true, []]);
  const logs = await Promise.all(["organiser", "blue", "red"].map((who) => game.as(who, "GET /log")));
  const texts = [JSON.stringify(preview.body.effects), ...logs.map(({ text }) => text)];
  expect(texts.map((text) => text.includes('"secret"'))).toEqual([false, false, false, true]);
});

test("a plan that is taken back stays sealed, and the last plan, which reveals the rest, cannot be", async () => {
  const game = await withSealedPlan();
  expect((await game.as("red", "POST /log/5/take-back")).status).toBe(200);
  expect((await game.as("blue", "GET /log")).text).not.toContain('"secret"');
  for (const who of ["red", "blue", "green"]) await game.act(who, plan(who, who[0]));
  expect((await game.as("green", "POST /log/9/take-back")).brief).toBe("409 take-back-revealed");
});
