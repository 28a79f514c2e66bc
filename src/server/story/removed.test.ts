import { expect, test } from "vitest";
import { atWar, serve } from "../testing/club.ts";

const PHOTO = Buffer.from("\xff\xd8\xff\xe0", "latin1").toString("base64");
const ROUTES = ["", "/log", "/log?after=3", "/record", "/story", "/reports"];

async function everyAnswer(game) {
  const asked = ["organiser", "red", "spectator"].flatMap((who) => ROUTES.map((route) => game.as(who, `GET ${route}`)));
  return (await Promise.all(asked)).map(({ text }) => text).join();
}

test("a report that is removed or replaced is in no answer, and no longer in the database", async () => {
  const club = await serve();
  const game = await club.create(atWar());
  const write = (who, text) => game.as(who, "POST /reports", { round: 1, match: "a", text, add: [PHOTO] });
  await write("red", "Rude words");
  await write("blue", "Rude draft");
  const { reports } = (await game.as("spectator", "GET /reports")).body;
  await write("blue", "Kind words");
  await game.as("organiser", `DELETE /reports/${reports[0].id}`);
  for (const text of [await everyAnswer(game), (await club.store.games.texts(game.id)).join()]) {
    expect(text).toContain("Kind words");
    for (const gone of ["Rude", ...reports.flatMap(({ photos }) => photos)]) expect(text).not.toContain(gone);
  }
});

/** A game in which the first release has logged a replaced, a removed and a standing report, words and all. */
async function withOldReports() {
  const club = await serve();
  const game = await club.create(atWar());
  const told = [
    ["tell-battle", { role: "player", player: "blue" }, { text: "Rude draft" }],
    ["tell-battle", { role: "player", player: "red" }, { text: "Rude words" }],
    ["tell-battle", { role: "player", player: "blue" }, { text: "Kind words" }],
    ["remove-report", { role: "organiser" }, { text: "", player: "red" }],
  ];
  for (const [index, [type, actor, more]] of told.entries()) {
    const facts = [{ type: "club/battle-told", round: 1, match: "a", battle: "a", photos: [], ...more }];
    const stamp = { seq: 4 + index, at: "2027-01-01T00:00:00.000Z", round: 1, actor };
    await club.store.games.append(game.id, { entry: { ...stamp, action: { type: `club/${type}` }, dice: [], facts } });
  }
  return { club, game };
}

test("nor is one that the first release removed, and the next report empties it in the database", async () => {
  const { club, game } = await withOldReports();
  expect(await everyAnswer(game)).toContain("Kind words");
  expect(await everyAnswer(game)).not.toContain("Rude");
  await game.as("blue", "POST /reports", { round: 1, match: "a", text: "Kinder" });
  expect((await game.as("spectator", "GET /reports")).body.reports).toMatchObject([{ text: "Kinder" }]);
  expect((await club.store.games.texts(game.id)).join()).not.toMatch(/Rude|Kind words/);
});

test("an old export does not bring it back", async () => {
  const { club, game } = await withOldReports();
  const record = (await game.as("spectator", "GET /record")).body;
  const copy = await club.create({ ...record, log: await club.store.games.log(game.id) });
  expect((await club.store.games.texts(copy.id)).join()).not.toContain("Rude");
  expect((await copy.as("spectator", "GET /reports")).body.reports).toMatchObject([{ text: "Kind words" }]);
});

test("nor does the export of a game that is damaged between a report and its removal", async () => {
  const { club, game } = await withOldReports();
  await club.db.updateTable("entries").set({ entry: "{" }).where("seq", "=", 6).execute();
  const { body, text } = await game.as("spectator", "GET /record");
  expect([body.damage.entry, text.includes("Rude words")]).toEqual([6, false]);
});
