import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseRecord } from "../record/record.ts";
import { facesFrom } from "../engine/secret-dice.ts";
import { verify } from "../record/verify.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { END, pass, place, win } from "../rules/vogen/testing/street.ts";
import { restore, unpackBackup } from "../store/backup/restore.ts";
import { writeBackup } from "../store/backup/write.ts";
import { Backups } from "../store/backup/backups.ts";
import { openStore } from "../store/store.ts";
import { connect } from "../store/testing/databases.ts";
import { belongings, furnish, KEYED } from "./testing/belongings.ts";
import { DEADLINES } from "./testing/clock.ts";
import { atWar, briefs, HOST_KEY, newFolder, record, serve } from "./testing/club.ts";
import { watch } from "./testing/watch.ts";
import { HOUR } from "./time.ts";
import { hashOf } from "./tokens.ts";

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

const sealsOf = async (game) => (await game.as("spectator", "GET /dice")).body.seals;
const REPLACE_RED = { role: "player", player: "red", revokeOthers: true };

describe("after a restore", () => {
  async function roll(game, battle) {
    for (const player of ["red", "blue"]) await game.act(player, { type: "lock-list", player, battle });
    return (await game.log()).at(-1).dice;
  }

  async function endRound(game) {
    for (const { id, defender, decided } of (await game.now()).position.battles)
      if (!decided) await game.act("organiser", win(id, defender));
    expect((await game.act("organiser", END)).status).toBe(200);
  }

  test.each(["in place", "twice", "elsewhere"])(
    "%s, no known secret rolls, and no saved hash is forged",
    async (how) => {
      const club = await serve();
      let game = await club.create(atWar());
      const early = await roll(game, "a");
      const goBack = await backUp(club);
      const shown = [];
      const playOn = async () => (await endRound(game), shown.push(...(await sealsOf(game))));
      await playOn();
      if (how === "twice") await goBack().then(playOn);
      const there = how === "elsewhere" ? await serve() : club;
      await goBack(there.folder);
      game = there.join(game);

      const late = await roll(game, "gibbet-hill");
      await endRound(game);
      const fresh = (await sealsOf(game)).slice(1);
      expect(fresh.map(({ round, hash }) => [round, shown.some((seal) => seal.hash === hash)])).toEqual([
        [1, false],
        [2, false],
      ]);
      expect(late.map(({ faces }) => faces)).toEqual(
        late.map(({ key, faces }) => facesFrom(fresh[0].secret, key, faces.length)),
      );
      const record = parseRecord((await game.as("spectator", "GET /record")).body, RULE_SETS);
      expect(verify(record)).toMatchObject({ proved: early.length + late.length, faults: [] });
      expect(
        verify(
          record,
          shown.map(({ hash }) => hash),
        ).faults,
      ).toEqual([]);
      expect(verify(record, ["0".repeat(64)]).faults).toHaveLength(1);
    },
  );

  test("a replaced link stays stopped, with its queue, and its heir works, whichever backups are tried", async () => {
    const club = await serve();
    const game = await club.create(atWar());
    const first = await backUp(club);
    const { token: second } = (await game.as("organiser", "POST /links", REPLACE_RED)).body;
    expect((await game.as(second, "PUT /queue", { orders: [place("red", "a")] })).brief).toBe("200");
    const later = await backUp(club);
    const { token: third } = (await game.as("organiser", "POST /links", REPLACE_RED)).body;
    for (const goBack of [first, later]) {
      await goBack();
      const answers = ["red", second, third, "blue"].map((who) => game.as(who, "GET"));
      expect(await briefs(answers)).toEqual(["401 unknown-link", "401 unknown-link", "200", "200"]);
    }
    expect((await game.as(third, "GET /queue")).body.orders).toEqual([]);
    expect((await club.ask("GET /api/host/backups", HOST_KEY)).body.doubted).toEqual([]);
  });

  test("on a server that was left behind, the links are the backup's", async () => {
    const [old, moved] = [await serve(), await serve()];
    const game = await old.create(atWar());
    await (
      await backUp(old)
    )(moved.folder);
    const { token } = (await moved.join(game).as("organiser", "POST /links", REPLACE_RED)).body;
    await (
      await backUp(moved)
    )(old.folder);
    expect(await briefs([game.as("red", "GET"), game.as(token, "GET")])).toEqual(["401 unknown-link", "200"]);
  });

  test("with no old data, the host is offered to replace every link", async () => {
    const [from, to] = [await serve(), await serve()];
    const game = to.join(await from.create(atWar()));
    await (
      await backUp(from)
    )(to.folder);
    const doubted = async () => (await to.ask("GET /api/host/backups", HOST_KEY)).body.doubted;
    expect(await doubted()).toEqual([game.id]);
    const { token } = (await game.as("host", "POST /new-links")).body;
    const answers = await briefs(["organiser", "spectator", "red"].map((who) => game.as(who, "GET")));
    expect([...new Set(answers)]).toEqual(["401 unknown-link"]);
    expect([(await game.as(token, "GET /links")).body.links.length, await doubted()]).toEqual([1, []]);
  });

  test.each(["kept", "deleted"])("a forgotten host key stays forgotten, with the games %s", async (games) => {
    const club = await serve({ hostKey: undefined });
    await club.store.host.addKey(hashOf(HOST_KEY));
    const game = await club.create();
    const goBack = await backUp(club);
    await club.store.host.forgetKeys();
    if (games === "deleted") await game.as("organiser", "DELETE");
    await goBack();
    expect(await briefs([club.ask("GET /api/host", HOST_KEY), game.as("red", "GET")])).toEqual([
      "401 not-the-host",
      "200",
    ]);
  });

  test("Last-Event-ID counts only past the versions that the undone play had", async () => {
    const club = await serve();
    const game = await club.create(atWar());
    const goBack = await backUp(club);
    await game.act("organiser", win("a", "red"));
    await goBack();
    await game.act("organiser", win("a", "blue"));
    const stale = await watch(club, game, "red", { "last-event-id": "4" });
    await game.act("organiser", win("gibbet-hill", "blue"));
    const current = await watch(club, game, "red", { "last-event-id": "5" });
    await game.act("organiser", END);
    expect([await stale.versions(1), await current.versions(1)]).toEqual([[4], [6]]);
  });
});

describe("the host brings back one game", () => {
  async function hosted() {
    let time = Date.parse("2027-01-01T00:00:00Z");
    const [folder, clock] = [newFolder(), () => time];
    const database = await connect(folder);
    const backups = new Backups(database, folder, (fault) => expect.unreachable(fault), clock);
    const club = await serve({ folder, clock, store: await openStore(database, undefined, backups) });
    const listed = async ({ id }) =>
      (await club.ask("GET /api/host/backups", HOST_KEY)).body.games.find((game) => game.id === id);
    return {
      club,
      backups,
      listed,
      wait: (hours) => (time += hours * HOUR),
      backUp: (file) => writeBackup(database, join(backups.folder, file), new Date(time).toISOString()),
      bringBack: async (game, file) =>
        (await game.as("host", "POST /restore", { file: file ?? (await listed(game)).copies[0].file })).brief,
    };
  }

  test("that was made and deleted today, whole, while another plays on", async () => {
    const { club, listed, bringBack } = await hosted();
    const [game, other] = [await club.create(atWar()), await club.create(atWar())];
    await furnish(game);
    await game.as("red", "POST /calendar");
    const had = await belongings(club, game);
    await game.as("organiser", "DELETE");
    await other.act("organiser", win("a", "red"));
    const seals = await sealsOf(other);
    expect(await listed(game)).toMatchObject({ gone: true, copies: [{ version: had.now.version, damaged: false }] });
    expect(await bringBack(game)).toBe("200");
    expect(await belongings(club, game)).toEqual({ ...had, record: { ...had.record, seals: expect.any(Array) } });
    expect(await club.db.selectFrom("calendars").select("game").execute()).toEqual([{ game: game.id }]);
    expect([(await other.now()).version, await sealsOf(other)]).toEqual([4, seals]);
  });

  test("that is damaged, and what it replaces can be brought back in turn", async () => {
    const { club, listed, bringBack, backUp, wait } = await hosted();
    const game = await club.create(atWar());
    await backUp("good.jsonl.gz");
    await game.act("organiser", win("a", "red"));
    await club.db.updateTable("entries").set({ entry: "{" }).where("seq", "=", 2).execute();
    wait(1);
    expect(await bringBack(game)).toBe("200");
    expect((await game.log()).map(({ seq }) => seq)).toEqual([1, 2, 3]);
    expect((await listed(game)).copies).toMatchObject([{ version: 4, damaged: true }, { file: "good.jsonl.gz" }]);
  });

  test("from before a link was replaced and the game deleted, with that link still stopped", async () => {
    const { club, bringBack, backUp, wait } = await hosted();
    const game = await club.create(atWar());
    await backUp("old.jsonl.gz");
    wait(1);
    const { token } = (await game.as("organiser", "POST /links", REPLACE_RED)).body;
    await game.as("organiser", "DELETE");
    expect(await bringBack(game, "old.jsonl.gz")).toBe("200");
    expect(await briefs([game.as("red", "GET"), game.as(token, "GET")])).toEqual(["401 unknown-link", "200"]);
  });

  test("whose deadlines get back the time that it was away", async () => {
    const { club, bringBack, wait } = await hosted();
    const game = await club.create(record({ options: { turnOrder: "fixed" } }));
    await game.as("organiser", "PUT /deadlines", DEADLINES);
    await game.as("organiser", "DELETE");
    await club.store.host.set("alive-at", new Date(wait(48)).toISOString());
    await bringBack(game);
    const now = await game.now();
    expect([now.position.turn, now.club.clocks.due]).toEqual([["red"], "2027-01-03T02:00:00.000Z"]);
  });

  test("only from a whole file in the folder that has it", async () => {
    const { club, backups, bringBack, backUp } = await hosted();
    const game = await club.create(atWar());
    await backUp("cut.jsonl.gz");
    await backUp("../outside.jsonl.gz");
    await backUp("whole.jsonl.gz");
    const cut = join(backups.folder, "cut.jsonl.gz");
    writeFileSync(cut, readFileSync(cut).subarray(0, -20));
    expect([
      await bringBack(game, "../outside.jsonl.gz"),
      await bringBack(await club.create(), "whole.jsonl.gz"),
      await bringBack(game, "cut.jsonl.gz"),
    ]).toEqual(["404 no-such-copy", "404 no-such-copy", "400 backup-damaged"]);
  });

  test("for thirty days after it was deleted", async () => {
    const { club, backups, wait } = await hosted();
    await (await club.create()).as("organiser", "DELETE");
    const filesAfter = async (days) => (wait(24 * days), await backups.tidy(), readdirSync(backups.folder).length);
    expect([await filesAfter(29), await filesAfter(2)]).toEqual([1, 0]);
  });
});
