import { sql } from "kysely";
import { expect, test } from "vitest";
import { win } from "../rules/vogen/testing/street.ts";
import { tablesAsOf } from "../store/backup/schema.ts";
import { query } from "../store/testing/cluster.ts";
import { urlFor } from "../store/testing/databases.ts";
import { rowsIn } from "../store/testing/rows.ts";
import { PHOTO } from "./testing/belongings.ts";
import { atWar, briefs, HOST_KEY, serve } from "./testing/club.ts";
import { hashOf } from "./tokens.ts";
import { actionAt, endless, upTo } from "./testing/endless.ts";

/** PostgreSQL has no quota, so a trigger raises the error that a full disk does. */
const POSTGRES_FULL = [
  `create function no_room() returns trigger language plpgsql as $$ begin
    if tg_table_name = 'photos' or (select count(*) from entries) > 10 then raise disk_full; end if; return new;
  end $$`,
  "create trigger no_room before insert on entries for each row execute function no_room()",
  "create trigger no_room before insert on photos for each row execute function no_room()",
];

/** Leaves room for only a few more entries, and gives the way to make more. */
async function fillUp({ db, folder, server }) {
  server.log.level = "silent";
  const run = (text) => sql.raw(text).execute(db);
  if (await urlFor(folder)) {
    for (const text of POSTGRES_FULL) await run(text);
    return () => run("drop function no_room cascade");
  }
  // It is never set below the file's present size.
  await run("pragma max_page_count = 1");
  return () => run("pragma max_page_count = 1000000");
}

test("on a full disk an action is refused clearly, the game can still be read, and it goes on once there is room", async () => {
  const club = await serve();
  const game = await club.create(endless());
  const makeRoom = await fillUp(club);
  let version = 0;
  let answer;
  const send = () => game.act("organiser", actionAt(version), { "idempotency-key": `from-${version}` });
  while ((answer = await send()).status === 200) version += 1;

  expect([answer.brief, answer.body.error.message]).toEqual([
    "507 disk-full",
    expect.stringContaining("was not saved"),
  ]);
  expect((await game.now()).version).toBe(version);
  expect((await game.as("spectator", "GET /record")).body.log).toHaveLength(version);
  await makeRoom();
  expect((await send()).body.version).toBe(version + 1);
  const afresh = (await serve({ folder: club.folder })).join(game);
  expect((await afresh.log()).map(({ seq }) => seq)).toEqual(upTo(version + 1));
});

test("nothing is left of a photo's report or a new game for which there is no room", async () => {
  const club = await serve();
  const game = await club.create(atWar());
  const everything = async () => rowsIn(club, await tablesAsOf());
  const before = await everything();
  await fillUp(club);
  const report = { round: 1, match: "a", add: [Buffer.concat([PHOTO], 100_000).toString("base64")] };
  expect((await game.as("red", "POST /reports", report)).brief).toBe("507 disk-full");
  expect((await club.ask("POST /api/games", HOST_KEY, endless(400))).brief).toBe("507 disk-full");
  expect([await everything(), (await game.now()).version]).toEqual([before, 3]);
});

test("read-only data is served, and health and every change say what is wrong", async () => {
  const first = await serve();
  const made = await first.create(atWar());
  const url = await urlFor(first.folder);
  if (url) await query(url, `alter database ${url.split("/").at(-1)} set default_transaction_read_only = on`);
  const club = await serve({ folder: first.folder, hostKey: undefined });
  club.server.log.level = "silent";
  if (!url) await sql`pragma query_only = on`.execute(club.db);
  await expect(club.store.host.addKey(hashOf("for-now"))).rejects.toMatchObject({ why: "read-only" });
  const game = club.join(made);
  const asked = [club.ask("GET /healthz"), game.act("organiser", win("a", "red")), game.as("organiser", "DELETE")];
  expect(await briefs(asked)).toEqual(Array(3).fill("503 read-only"));
  expect(await briefs([game.as("red", "GET"), club.ask("GET /api/host", "for-now")])).toEqual(["200", "200"]);
});
