import { expect, test } from "vitest";
import { END, win } from "../../rules/vogen/testing/street.ts";
import { atWar, serve } from "../testing/club.ts";

const PHOTO = Buffer.from("\xff\xd8\xff\xe0", "latin1").toString("base64");
const handOver = (name) => ({ type: "hand-over", player: "red", name });

async function setUp() {
  const club = await serve();
  const game = await club.create(atWar());
  let red = game.tokens.players.red;
  return {
    ...game,
    club,
    asRed: (...request) => game.as(red, ...request),
    write: (text, more) => game.as(red, "POST /reports", { round: 1, match: "a", text, ...more }),
    async handTo(name) {
      const { version } = (await game.act("organiser", handOver(name))).body;
      red = (await game.as("organiser", "POST /links", { role: "player", player: "red" })).body.token;
      return version;
    },
    amend: async (seq, action) =>
      (await game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" })).body.version,
  };
}

const reportsOf = async (game) => (await game.as("spectator", "GET /reports")).body.reports;
const signed = async (game) => (await reportsOf(game)).map(({ text, formerHolder }) => `${formerHolder}: ${text}`);
const storyOf = async (game) => (await game.as("spectator", "GET /story")).body.rounds;

test("a report stays its author's, whom the new holder can neither overwrite nor remove", async () => {
  const game = await setUp();
  await game.write("First", { add: [PHOTO] });
  await game.handTo("Bea");
  const [first] = await reportsOf(game);
  expect((await game.asRed(`DELETE /reports/${first.id}`)).brief).toBe("403 not-yours");
  await game.write("Draft", { keep: first.photos });
  await game.write("Second");
  await game.handTo("Cy");
  expect(await reportsOf(game)).toMatchObject([first, { photos: [] }]);
  expect(await signed(game)).toEqual(["red: First", "Bea: Second"]);
  const copy = await game.club.create((await game.as("spectator", "GET /record")).body);
  expect(await signed(copy)).toEqual(["red: First", "Bea: Second"]);
  await game.as("organiser", `DELETE /reports/${first.id}`);
  expect(await signed(game)).toEqual(["Bea: Second"]);
});

test("a hand-over that is corrected, struck out and brought back loses no report and no name", async () => {
  const game = await setUp();
  await game.write("First");
  const seq = await game.handTo("Bae");
  await game.write("Second");
  await game.amend(seq, handOver("Bea"));
  expect(await signed(game)).toEqual(["red: First", "undefined: Second"]);
  const struck = await game.amend(seq, null);
  expect(await signed(game)).toEqual(["undefined: First", "Bea: Second"]);
  await game.amend(struck, null);
  expect(await signed(game)).toEqual(["red: First", "undefined: Second"]);
});

test("the chronicle names those who played, though a result was confirmed after the hand-over", async () => {
  const game = await setUp();
  const { proposal } = (await game.act("red", win("a", "red"))).body;
  await game.handTo("Bea");
  await game.as("organiser", `POST /proposals/${proposal}/confirm`);
  for (const action of [win("gibbet-hill", "red"), END]) await game.act("organiser", action);
  await game.handTo("Cy");
  const [first, second] = await storyOf(game);
  expect(first.battles.map(({ names }) => names)).toEqual([{ red: "red" }, { red: "Bea" }]);
  expect([first.events[0].names, first.events.at(-1).names]).toEqual([{ red: "red" }, { red: "Bea" }]);
  expect([first, second].map(({ position }) => position.seats[0].name)).toEqual(["Bea", "Cy"]);
});

test("the new holder writes of their own battles, and not of one that the old holder played", async () => {
  const game = await setUp();
  await game.act("organiser", win("a", "red"));
  await game.handTo("Bea");
  await game.act("organiser", win("gibbet-hill", "red"));
  expect((await game.write("Not mine")).brief).toBe("403 not-yours");
  expect((await game.write("Mine", { match: "gibbet-hill" })).brief).toBe("200");
});
