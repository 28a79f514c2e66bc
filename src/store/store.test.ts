import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { tablesAsOf } from "./backup/schema.ts";
import { Damaged, TooNew } from "./faults.ts";
import { openStore } from "./store.ts";
import { connect, newFolder } from "./testing/databases.ts";
import { entry, link, rowsIn, storeWith, whole } from "./testing/rows.ts";

const photo = (id) => ({ id, type: "image/png", bytes: Buffer.from([0, 255, 92, 0]) });

describe("a log", () => {
  test("comes back as it went in, whole or in part", async () => {
    const { games } = await storeWith();
    const long = whole("g", 2500);
    await games.create(long);
    expect(await games.find("g")).toMatchObject(long.game);
    expect(await games.log("g")).toEqual(long.log);
    expect(await games.log("g", 8, 10)).toEqual([entry(9), entry(10)]);
    expect([await games.find("other"), await games.log("other")]).toEqual([undefined, []]);
  });

  test("gives each place to one of the writers who want it", async () => {
    const first = await storeWith(["g"]);
    const second = await storeWith([], first.folder);
    for (let seq = 1; seq <= 10; seq += 1) {
      const writers = [first, second, second, first];
      const won = await Promise.all(
        writers.map(({ games }, by) => games.append("g", { entry: entry(seq, `by-${by}`) })),
      );
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await first.games.log("g", seq - 1)).toEqual([entry(seq, `by-${won.indexOf(true)}`)]);
    }
  });

  test("takes a request's key once for each seat", async () => {
    const { games } = await storeWith(["g"]);
    const append = (seq, seat) =>
      games.append("g", { entry: entry(seq), request: { seat, key: "k", hash: `h${seq}` } });
    expect([await append(1, "red"), await append(2, "red"), await append(2, "blue")]).toEqual([true, false, true]);
    expect(await games.findRequest("g", { seat: "blue", key: "k" })).toEqual({ seq: 2, hash: "h2" });
  });

  test("takes nothing for a game that is gone", async () => {
    const { games } = await storeWith();
    expect(await games.append("g", { entry: entry(1) })).toBe(false);
  });

  test("with a gap in it is damaged there", async () => {
    const { games, database } = await storeWith();
    await games.create(whole("g", 5));
    await database.db.deleteFrom("entries").where("seq", "=", 3).execute();
    await expect(games.log("g")).rejects.toEqual(new Damaged("g", 3));
  });
});

describe("a commit", () => {
  const withAll = (alongside) => ({
    entry: entry(1),
    made: [link("second")],
    revoked: [link("first")],
    starts: whole("next"),
    alongside: (stores) => stores.photos.add("g", [photo("p")]).then(alongside),
  });

  test("stores all that goes with its entry", async () => {
    const { games, links, photos } = await storeWith(["g"]);
    await games.append("g", withAll());
    const kept = [await links.list("g"), await games.has("next"), await photos.find("g", "p")];
    expect(kept).toEqual([[link("second")], true, photo("p")]);
  });

  test("that fails leaves nothing, and does not fail those that came with it", async () => {
    const { games, database } = await storeWith(["g", "h"]);
    const tables = ["games", "links", "photos"];
    const before = await rowsIn(database, tables);
    const failing = withAll(() => Promise.reject(new Error("no")));
    const results = await Promise.allSettled([games.append("g", failing), games.append("h", { entry: entry(1) })]);
    expect(results).toMatchObject([{ status: "rejected" }, { value: true }]);
    expect([await games.log("g"), await games.log("h"), await rowsIn(database, tables)]).toEqual([
      [],
      [entry(1)],
      before,
    ]);
  });

  test("shares one transaction with those that come at the same moment", async () => {
    const ids = [..."abcdefgh"];
    const { games, database } = await storeWith(ids);
    const transaction = vi.spyOn(database.db, "transaction");
    expect(await Promise.all(ids.map((id) => games.append(id, { entry: entry(1) })))).not.toContain(false);
    expect(transaction).toHaveBeenCalledOnce();
  });
});

test.each(["a\0b", "\uFFFF0", "\uFFFF\0\uFFFF1", "Ждём ¡ya! 🎲", "'; drop table games; --", "\\x00"])(
  "the text %j is kept and found as it is",
  async (text) => {
    const { games, host } = await storeWith();
    await games.create(whole("g", 0, { title: text, setup: { text } }));
    await host.set(text, text);
    expect(await games.find("g")).toMatchObject({ title: text, setup: { text } });
    expect([await host.setting(text), await games.find(text)]).toEqual([text, undefined]);
  },
);

test("every table but the host's goes with its game", async () => {
  const store = await storeWith();
  await store.games.create(whole("g", 1));
  await store.photos.add("g", [photo("p")]);
  await store.lists.add("g", "l", {});
  await store.orders.watch("g");
  await store.orders.queue("g", "red", []);
  await store.checkpoints.add({ id: "g" }, { seq: 1, bytes: Buffer.from("x") });
  await store.notices.setCalendar("g", "first", { hash: "h", language: "en" });
  await store.games.delete("g");
  const left = await rowsIn(store.database, [...(await tablesAsOf()), "checkpoints"]);
  expect(Object.values(left).flat()).toEqual([]);
});

test("a lease has one holder until it ends or is given up", async () => {
  const { host } = await storeWith();
  const take = (holder, now) => host.lease("job", holder, `${now}`, `${now + 2}`);
  expect([await take("a", 1), await take("b", 2), await take("a", 2), await take("b", 3), await take("b", 4)]).toEqual([
    true,
    false,
    true,
    false,
    true,
  ]);
  await host.release("job", "a");
  expect(await take("a", 5)).toBe(false);
  await host.release("job", "b");
  expect(await take("a", 5)).toBe(true);
});

test("a database that a newer Warroom has changed is refused", async () => {
  const { database, folder } = await storeWith(["g"]);
  await sql`insert into kysely_migration values ('999-later', '2099-01-01T00:00:00.000Z')`.execute(database.db);
  await expect(openStore(await connect(folder))).rejects.toBeInstanceOf(TooNew);
});

test("a store hears that another has written", async () => {
  const folder = newFolder();
  const [here, there] = [await storeWith(["g"], folder), await storeWith([], folder)];
  const heard = vi.fn();
  here.listen(heard);
  for (const seq of [1, 2]) {
    heard.mockClear();
    await there.games.append("g", { entry: entry(seq) });
    await expect.poll(() => heard.mock.calls.length, { timeout: 20_000 }).toBeGreaterThan(0);
  }
});
