import { sql } from "kysely";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { OrderStore } from "./orders.ts";
import { hideGame, sweep } from "./removal.ts";
import { connect } from "./testing/databases.ts";
import { entry, rowsIn, storeWith } from "./testing/rows.ts";

const onDisk = (folder, text) => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes(text));

test("a deleted game is erased even where its rows had moved between pages, and the rest is sound", async () => {
  const { database, folder, games, orders } = await storeWith(["secret", "stays"]);
  // Rows move when their neighbours grow.
  await database.db.transaction().execute(async (db) => {
    for (let turn = 0; turn < 4; turn += 1) {
      for (let seat = 0; seat < 300; seat += 1) {
        const game = seat % 2 ? "stays" : "secret";
        const order = `<${game}>`.repeat(1 + ((31 * seat ** 2 + 57 * turn ** 2) % 97));
        await new OrderStore(db).queue(game, `p${seat}`, [order]);
      }
    }
  });
  const scrub = vi
    .spyOn(database, "scrub")
    .mockImplementationOnce(() => Object.getPrototypeOf(database).scrub.call(database, false));
  await games.delete("secret");
  // So it is not SQLite's own erasing that passes this test.
  expect([onDisk(folder, "<secret>"), scrub.mock.calls]).toEqual([true, [[true]]]);
  const before = await rowsIn(database, ["queued_orders"]);
  await database.scrub(true);
  await orders.queue("stays", "p1", await orders.queued("stays", "p1"));
  expect(onDisk(folder, "<secret>")).toBe(false);
  const afresh = await connect(folder);
  expect((await sql`pragma integrity_check`.execute(afresh.db)).rows).toEqual([{ integrity_check: "ok" }]);
  expect(await rowsIn(afresh, ["queued_orders"])).toEqual(before);
});

test("a game whose erasing was cut short is there for nobody, and goes at the next sweep", async () => {
  const { database, games, photos } = await storeWith(["g"]);
  await photos.add("g", [{ id: "p", type: "image/png", bytes: Buffer.from("photo") }]);
  await hideGame(database.db, "g");
  const seen = [games.has("g"), games.find("g"), games.list({ demo: false }), games.append("g", { entry: entry(1) })];
  expect(await Promise.all(seen)).toEqual([false, undefined, [], false]);
  await sweep(database);
  expect(await rowsIn(database, ["games", "photos"])).toEqual({ games: [], photos: [] });
});

test("while another process has the write lock, reads go on and a write waits for it", async () => {
  const { folder, games } = await storeWith(["g"]);
  let writing;
  await (await connect(folder)).db.transaction().execute(async () => {
    writing = games.append("g", { entry: entry(1) });
    await setTimeout(20);
    expect([await games.has("g"), await games.log("g")]).toEqual([true, []]);
  });
  expect(await writing).toBe(true);
});
