import { expect, test } from "vitest";
import { seatToken } from "../../api/seat-token.ts";
import { CLOSE, FINAL, pass, place } from "../../rules/vogen/testing/street.ts";
import { openPost } from "../notices/testing/post.ts";
import { briefs, newGame, record, serve } from "../testing/club.ts";

const ISLAND = {
  format: "warroom/1",
  rules: "ghosts",
  map: {
    territories: [
      { id: "a", neighbours: ["hive"] },
      { id: "b", neighbours: ["hive"] },
      { id: "hive", neighbours: [], features: ["hive-city"] },
    ],
  },
  players: Object.entries({ red: "a", blue: "b" }).map(([id, start]) => ({ id, start, faction: "orks" })),
};

async function launchNight() {
  const game = await newGame(record({ title: "Winter", players: { red: { name: "Ana", colour: "#c00" } } }));
  const code = (await game.as("organiser", "POST /launch")).body.token;
  return { ...game, code, claim: (player) => game.as(code, `POST /claims/${player}`) };
}

test("the code shows the seats, and gives a link to one", async () => {
  const game = await launchNight();
  const { token } = (await game.claim("red")).body;
  expect((await game.as(token, "GET /about")).body.viewer).toEqual({ role: "player", player: "red" });
  expect((await game.as(game.code, "GET /launch")).body).toEqual({
    title: "Winter",
    seats: [
      { id: "red", name: "Ana", colour: "#c00", claimed: true },
      { id: "blue", claimed: false },
      { id: "green", claimed: false },
    ],
  });
});

test("of those who reach for a seat at once, one gets it", async () => {
  const answers = await briefs(["red", "red", "red", "blue", "__proto__"].map((await launchNight()).claim));
  expect(answers.sort()).toEqual(["201", "201", "409 no-such-player", "409 seat-taken", "409 seat-taken"]);
});

test("closing ends the code for good, and keeps the seats claimed", async () => {
  const game = await launchNight();
  const { token } = (await game.claim("red")).body;
  await game.as("organiser", "DELETE /launch");
  expect((await game.as("organiser", "DELETE /launch")).brief).toBe("409 launch-closed");
  const next = (await game.as("organiser", "POST /launch")).body.token;
  const answers = [game.claim("blue"), game.as(next, "POST /claims/red"), game.as(token, "GET")];
  expect(await briefs(answers)).toEqual(["401 unknown-link", "409 seat-taken", "200"]);
});

test("freeing a seat ends its links, and lets it be claimed again", async () => {
  const game = await launchNight();
  expect((await game.as("organiser", "DELETE /claims/red")).brief).toBe("409 seat-free");
  const { token } = (await game.claim("red")).body;
  await game.as("organiser", "DELETE /claims/red");
  expect(await briefs([game.as(token, "GET"), game.claim("red")])).toEqual(["401 unknown-link", "201"]);
});

const RED = { role: "player", player: "red" };
const takenOn = async (game, code) =>
  (await game.as(code, "GET /launch")).body.seats.filter(({ claimed }) => claimed).map(({ id }) => id);
const open = async (game) => (await game.as("organiser", "POST /launch")).body.token;

test.each([
  ["given an order", "red", "POST /actions", pass("red")],
  ["queued one", "blue", "PUT /queue", { orders: [place("blue", "gibbet-hill")] }],
  ["said that they will be away", "green", "PUT /away/green", { round: 2, away: true }],
])("a seat whose player has %s is not offered until it is freed", async (_what, player, route, body) => {
  const game = await launchNight();
  expect(await takenOn(game, game.code)).toEqual([]);
  expect((await game.as(player, route, body)).status).toBe(200);
  expect(await takenOn(game, game.code)).toEqual([player]);
  expect((await game.claim(player)).brief).toBe("409 seat-taken");
  await game.as("organiser", `DELETE /claims/${player}`);
  expect(await briefs([game.as(player, "GET"), game.claim(player)])).toEqual(["401 unknown-link", "201"]);
});

test("a seat that the organiser has played is offered, but not while it holds a sealed plan", async () => {
  const game = await newGame(ISLAND);
  const code = await open(game);
  await game.act("organiser", { type: "plan", player: "red", from: "a", steps: [] });
  expect(await takenOn(game, code)).toEqual(["red"]);
  await game.act("organiser", { type: "close-orders" });
  expect(await takenOn(game, code)).toEqual([]);
});

test("the seats of an imported game are offered, though they were played elsewhere", async () => {
  const club = await serve();
  const game = await club.create();
  await game.act("red", pass("red"));
  const copy = await club.create((await game.as("spectator", "GET /record")).body);
  expect(await takenOn(copy, await open(copy))).toEqual([]);
});

test("a seat that was played in the last chapter is not offered in the next, unless it has a new player", async () => {
  const club = await serve();
  const last = await club.create();
  for (const player of ["red", "blue"]) await last.act(player, pass(player));
  for (const action of [CLOSE, FINAL]) await last.act("organiser", action);
  const renamed = record({ players: { blue: { name: "Newcomer" } } });
  const next = club.join((await last.as("organiser", "POST /next-chapter", renamed)).body);
  expect((await next.log())[0].facts.slice(1)).toEqual([{ type: "club/link-made", holder: RED }]);
  const code = await open(next);
  expect(await takenOn(next, code)).toEqual(["red"]);
  expect((await next.as(code, "POST /claims/red")).brief).toBe("409 seat-taken");
  await last.as("organiser", "DELETE");
  expect(await takenOn(next, code)).toContain("red");
  await next.as("organiser", "DELETE /claims/red");
  expect((await next.as(code, "POST /claims/red")).status).toBe(201);
});

test("a claim ends the seat's unused links, and keeps the address from the sign-up sheet", async () => {
  const { game, add } = await openPost();
  await add("red", "email");
  const { token } = (await game.as(await open(game), "POST /claims/red")).body;
  expect(await briefs([game.as("red", "GET"), game.as("blue", "GET")])).toEqual(["401 unknown-link", "200"]);
  expect((await game.as(token, "GET /notices")).body.destinations).toMatchObject([{ service: "email" }]);
});

test("a freed seat plays none of what the wrong person arranged", async () => {
  const game = await launchNight();
  const { token } = (await game.claim("blue")).body;
  await game.as(token, "PUT /queue", { orders: [place("blue", "gibbet-hill")] });
  await game.as(token, "PUT /bots/blue", { round: 2 });
  await game.as("organiser", "DELETE /claims/blue");
  const right = (await game.claim("blue")).body.token;
  expect((await game.as(right, "GET /queue")).body.orders).toEqual([]);
  expect((await game.now()).club).toMatchObject({ bots: [], away: [] });
});

test("a repeat of a claim gets the same link, which its device can work out, and nobody else does", async () => {
  const game = await launchNight();
  const claim = (key, player = "red") =>
    game.as(game.code, `POST /claims/${player}`, undefined, { "idempotency-key": key });
  const answers = await Promise.all([claim("mine"), claim("mine")]);
  const first = { version: 2, token: seatToken(game.code, "mine", game.id, "red") };
  expect(answers).toMatchObject(Array(2).fill({ status: 201, body: first }));
  expect(await briefs([claim("theirs"), game.claim("red")])).toEqual(Array(2).fill("409 seat-taken"));
  await game.as("organiser", "DELETE /claims/red");
  await claim("theirs");
  expect(await briefs([claim("mine"), game.as(first.token, "GET")])).toEqual(["409 seat-taken", "401 unknown-link"]);
});
