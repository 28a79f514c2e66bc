import { expect, test, vi } from "vitest";
import { snapshotOf } from "../club/game.ts";
import { seededRandom } from "../engine/random.ts";
import { parseRecord } from "../record/record.ts";
import { replay } from "../record/replay.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { CHECKPOINT_EVERY, makeCheckpoint, openCheckpoint } from "./checkpoints.ts";
import { serve } from "./testing/club.ts";
import { actionAt, endless } from "./testing/endless.ts";

const LENGTH = CHECKPOINT_EVERY + 3;

async function longGame() {
  const club = await serve({ build: "this" });
  const game = await club.create(endless(CHECKPOINT_EVERY - 1));
  for (let version = CHECKPOINT_EVERY - 1; version < LENGTH; version += 1)
    await game.act("organiser", actionAt(version));

  /** How many entries a new server reads, to come to the same position. */
  async function entriesRead(build) {
    const later = await serve({ folder: club.folder, build });
    const log = vi.spyOn(later.store.games, "log");
    expect(await later.join(game).now()).toEqual(await game.now());
    return (await Promise.all(log.mock.results.map(({ value }) => value))).flat().length;
  }
  return { club, game, entriesRead };
}

test("a long game opens from its last checkpoint, unless other code made that", async () => {
  const { entriesRead } = await longGame();
  expect([await entriesRead("this"), await entriesRead("next"), await entriesRead("next")]).toEqual([3, LENGTH, 0]);
});

test("a damaged checkpoint costs only time", async () => {
  const { club, entriesRead } = await longGame();
  await club.db
    .updateTable("checkpoints")
    .set({ bytes: Buffer.from("noise") })
    .execute();
  expect(await entriesRead("this")).toBe(LENGTH);
});

test.each([...RULE_SETS.keys()])("a checkpoint of %s's demo gives back the whole game", (id) => {
  const record = parseRecord(RULE_SETS.get(id).demo(seededRandom("checkpoint"), "en"), RULE_SETS);
  const game = [...replay(record, "2027-01-01T00:00:00.000Z")].at(-1).game;
  const opened = openCheckpoint(record, makeCheckpoint(game));
  expect([opened.state, opened.club, opened.rolled]).toEqual([game.state, game.club, game.rolled]);
  expect(snapshotOf(opened, { role: "spectator" })).toEqual(snapshotOf(game, { role: "spectator" }));
});
