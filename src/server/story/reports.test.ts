import { expect, test } from "vitest";
import { END, win } from "../../rules/vogen/testing/street.ts";
import { atWar, briefs, serve } from "../testing/club.ts";
import { DEMO_PHOTO_LIMITS, PHOTO_LIMITS } from "./photos.ts";

const file = (start, size = 40) => Buffer.concat([Buffer.from(start, "latin1")], size).toString("base64");
const jpeg = (size) => file("\xff\xd8\xff\xe0", size);
const PNG = file("\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
const WEBP = file("RIFF\x20\0\0\0WEBPVP8L");

function reporting({ server, store }, game) {
  return {
    ...game,
    write: (who, report) => game.as(who, "POST /reports", { round: 1, match: "a", ...report }),
    reports: async () => (await game.as("spectator", "GET /reports")).body.reports,
    photo: (id, token = game.tokens.spectator) =>
      server.inject({ url: `/api/games/${game.id}/photos/${id}`, headers: { authorization: `Bearer ${token}` } }),
    stored: async () => [...(await store.photos.ids(game.id))],
  };
}

async function setUp() {
  const club = await serve();
  return { club, game: reporting(club, await club.create(atWar())) };
}

test("either side or the organiser writes, in the round or later, and nobody else", async () => {
  const { game } = await setUp();
  const text = "Close.";
  expect(await briefs(["red", "green", "spectator", "nobody"].map((who) => game.write(who, { text })))).toEqual([
    "200",
    "403 not-yours",
    "403 not-yours",
    "401 unknown-link",
  ]);
  for (const action of [win("a", "red"), win("gibbet-hill", "blue"), END]) await game.act("organiser", action);
  for (const who of ["blue", "organiser"]) await game.write(who, { text });
  expect((await game.reports()).map(({ player }) => player)).toEqual(["red", "blue", undefined]);
  const wrong = [{ text, round: 2 }, { text, match: "b" }, { text: " " }, { text: "x".repeat(2001) }];
  expect(await briefs(wrong.map((report) => game.write("red", report)))).toEqual([
    "409 no-battle-to-tell",
    "409 no-battle-to-tell",
    "409 report-empty",
    expect.stringMatching(/^400/),
  ]);
});

test("a photo is served as what its bytes are, and only to this game's links", async () => {
  const { club, game } = await setUp();
  await game.write("red", { add: [jpeg(), PNG, WEBP] });
  const [{ photos }] = await game.reports();
  const served = await Promise.all(photos.map((id) => game.photo(id)));
  expect(served.map(({ headers, rawPayload }) => [headers["content-type"], rawPayload.toString("base64")])).toEqual([
    ["image/jpeg", jpeg()],
    ["image/png", PNG],
    ["image/webp", WEBP],
  ]);
  const other = reporting(club, await club.create());
  expect((await game.photo(photos[0], other.tokens.organiser)).statusCode).toBe(401);
  expect((await other.photo(photos[0])).statusCode).toBe(404);
  await club.store.games.delete(game.id);
  expect(await game.stored()).toEqual([]);
});

test("a refused report stores nothing", async () => {
  const { game } = await setUp();
  const { bytes, inReport } = PHOTO_LIMITS;
  const albums = [
    [jpeg(), file("<svg></svg>")],
    [file("RIFF1234WAVEfmt ")],
    [""],
    [jpeg(bytes + 1)],
    Array(inReport + 1).fill(PNG),
  ];
  expect(await briefs(albums.map((add) => game.write("red", { add })))).toEqual([
    ...Array(3).fill("400 not-a-photo"),
    "413 photo-too-large",
    "409 report-full",
  ]);
  expect(await game.stored()).toEqual([]);
  expect((await game.write("red", { add: Array(inReport).fill(jpeg(bytes)) })).brief).toBe("200");
});

test("writing again replaces a report, and keeps only its own photos that it names", async () => {
  const { game } = await setUp();
  await game.write("red", { text: "First", add: [jpeg(), PNG] });
  await game.write("blue", { add: [WEBP] });
  const [red, blue] = await game.reports();
  await game.write("red", { text: "Second", keep: [red.photos[1], blue.photos[0]] });
  expect(await game.reports()).toMatchObject([{ text: "Second", photos: [red.photos[1]] }, blue]);
  expect((await game.stored()).sort()).toEqual([red.photos[1], blue.photos[0]].sort());
});

test("its author or the organiser removes a report, which stays removed in an import", async () => {
  const { club, game } = await setUp();
  for (const who of ["red", "blue", "organiser"]) await game.write(who, { text: who, add: [PNG] });
  const [red, blue, organiser] = await game.reports();
  const remove = async (who, { id }) => (await game.as(who, `DELETE /reports/${id}`)).brief;
  expect([await remove("blue", red), await remove("blue", organiser)]).toEqual(["403 not-yours", "403 not-yours"]);
  expect([await remove("organiser", red), await remove("blue", blue)]).toEqual(["200", "200"]);
  expect(await remove("organiser", red)).toBe("409 report-gone");
  expect(await game.stored()).toEqual(organiser.photos);

  const copy = reporting(club, await club.create((await game.as("organiser", "GET /record")).body));
  expect(await copy.reports()).toEqual([{ ...organiser, photos: [], missing: 1 }]);
  await copy.write("organiser", { text: "Again", keep: organiser.photos, add: [WEBP] });
  expect(await copy.reports()).toMatchObject([{ text: "Again", photos: await copy.stored(), missing: 0 }]);
});

test("a demo has room for only a few small photos", async () => {
  const club = await serve();
  const game = reporting(club, club.join((await club.ask("POST /api/demos/ghosts")).body));
  const { round, battles } = (await game.as("spectator", "GET /story")).body.rounds.at(-1);
  const [{ match, sides }] = battles;
  const write = async (who, ...add) => (await game.write(who, { round, match, text: "Look", add })).brief;
  expect(await write("organiser", jpeg(DEMO_PHOTO_LIMITS.bytes + 1))).toBe("413 photo-too-large");
  expect(await write("organiser", jpeg(PHOTO_LIMITS.bytes))).toBe("413 too-large");
  for (const who of sides) expect(await write(who, PNG, PNG)).toBe("200");
  expect(await write("organiser", PNG)).toBe("409 album-full");
  expect(await write(sides[0], WEBP, WEBP)).toBe("200");
  expect(await game.stored()).toHaveLength(DEMO_PHOTO_LIMITS.inGame);
});
