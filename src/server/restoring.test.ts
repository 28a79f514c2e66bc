import { join } from "node:path";
import { expect, test } from "vitest";
import { pass, place, win } from "../rules/vogen/testing/street.ts";
import { restore, unpackBackup } from "../store/backup/restore.ts";
import { writeBackup } from "../store/backup/write.ts";
import { connect } from "../store/testing/databases.ts";
import { belongings, furnish, KEYED } from "./testing/belongings.ts";
import { DEADLINES } from "./testing/clock.ts";
import { atWar, newFolder, record, serve } from "./testing/club.ts";
import { watch } from "./testing/watch.ts";
import { HOUR } from "./time.ts";

/** Backs a club up as another process would, and gives the way to restore that into a folder. */
async function backUp({ folder }, madeAt = Date.now()) {
  const file = join(newFolder(), "club");
  await writeBackup(await connect(folder), file, new Date(madeAt).toISOString());
  return async (into = folder) => {
    const unpacked = await unpackBackup(file);
    await restore(unpacked, await connect(into), async () => {}).finally(() => unpacked.database.close());
  };
}

test("a club that is restored elsewhere has its links, photos, lists, queued orders and keys", async () => {
  const [from, to] = [await serve(), await serve()];
  const game = await from.create(atWar());
  const revoked = game.tokenOf("blue");
  await furnish(game);
  await (
    await backUp(from)
  )(to.folder);
  const had = await belongings(from, game);
  expect(await belongings(to, game)).toEqual({ ...had, record: { ...had.record, seals: expect.any(Array) } });
  expect((await to.join(game).act("organiser", ...KEYED)).body.version).toBe(4);
  expect((await to.join(game).as(revoked, "GET")).brief).toBe("401 unknown-link");
});

test("a running server drops what it remembers, and its watchers start afresh", async () => {
  const club = await serve();
  const game = await club.create(atWar());
  const goBack = await backUp(club);
  await game.act("organiser", win("a", "red"));
  const later = await club.create();
  const stream = await watch(club, game, "red");
  await goBack();
  expect(await stream.versions(2)).toEqual([4, undefined]);
  expect((await game.act("organiser", win("a", "blue"))).body.version).toBe(4);
  expect((await later.as("red", "GET")).status).toBe(401);
});

test("an action is judged on the restored game, though that is at the version that the server remembers", async () => {
  const club = await serve();
  const game = await club.create();
  const goBack = await backUp(club);
  await game.act("red", pass("red"));
  await goBack();
  await (await serve({ folder: club.folder })).join(game).act("blue", pass("blue"));
  expect((await game.act("blue", place("blue", "gibbet-hill"))).status).toBe(409);
  expect((await game.act("red", place("red", "a"))).body.version).toBe(2);
});

test("deadlines get back the time since the backup", async () => {
  let time = Date.parse("2027-01-01T00:00:00Z");
  const club = await serve({ clock: () => time });
  const game = await club.create(record({ options: { turnOrder: "fixed" } }));
  await game.as("organiser", "PUT /deadlines", DEADLINES);
  const goBack = await backUp(club, time);
  time += 48 * HOUR;
  await club.server.timekeeper.tick();
  await goBack();
  await club.server.timekeeper.tick();
  const now = await game.now();
  expect([now.position.turn, now.club.clocks.due]).toEqual([["red"], "2027-01-03T02:00:00.000Z"]);
});
