import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entry, storeWith } from "../testing/rows.ts";
import { DailyBackups, DAYS_KEPT } from "./daily.ts";
import { backupFolder } from "./names.ts";
import { unpackBackup } from "./restore.ts";

const HOUR = 60 * 60_000;
const daily = (day) => `daily-2027-03-${String(day).padStart(2, "0")}.jsonl.gz`;

async function club() {
  const { games, folder: data } = await storeWith(["g"]);
  const folder = backupFolder(data);
  const faults = [];
  let [time, played] = [0, 0];
  const backups = new DailyBackups(
    data,
    (fault) => faults.push(fault),
    () => time,
  );
  return {
    games,
    folder,
    faults,
    backups,
    names: () => (existsSync(folder) ? readdirSync(folder).sort() : []),
    play: () => games.append("g", { entry: entry((played += 1)) }),
    lookOn(day, hours = 0) {
      time = new Date(2027, 2, day, 18).getTime() + hours * HOUR;
      return backups.look();
    },
    async entriesIn(day) {
      const { database } = await unpackBackup(join(folder, daily(day)));
      return (
        await database.db
          .selectFrom("entries")
          .select("seq")
          .execute()
          .finally(() => database.close())
      ).length;
    },
  };
}

test("the last seven days on which the server ran are kept, however far apart, and so is what the host put there", async () => {
  const { lookOn, names, folder } = await club();
  mkdirSync(folder);
  writeFileSync(join(folder, "mine.jsonl.gz"), "");
  const days = [1, 2, 5, 9, 12, 16, 19, 23, 30];
  for (const day of days) await lookOn(day);
  expect(names()).toEqual([...days.slice(-DAYS_KEPT).map(daily), "mine.jsonl.gz"]);
});

test("the day's backup takes in the evening's play each hour, and on stopping", async () => {
  const { lookOn, play, entriesIn, backups } = await club();
  await lookOn(1);
  await play();
  await lookOn(1, 0.9);
  expect(await entriesIn(1)).toBe(0);
  await lookOn(1, 1);
  expect(await entriesIn(1)).toBe(1);
  await play();
  await backups.stop();
  expect(await entriesIn(1)).toBe(2);
});

test("a server that has lost its games pushes out no backup", async () => {
  const { lookOn, names, games } = await club();
  await lookOn(1);
  await games.delete("g");
  for (let day = 1; day < 12; day += 1) await lookOn(day, 2);
  expect(names()).toEqual([daily(1)]);
});

test("a failure is reported, and tried again in an hour", async () => {
  const { lookOn, names, folder, faults } = await club();
  writeFileSync(folder, "a file in the folder's way");
  await lookOn(1);
  await lookOn(1, 0.5);
  expect(faults).toHaveLength(1);
  rmSync(folder);
  await lookOn(1, 1);
  expect(names()).toEqual([daily(1)]);
});

test("what a killed server left half-written is cleared away", async () => {
  const { lookOn, names, folder } = await club();
  mkdirSync(folder);
  const partial = join(folder, `${daily(1)}.123.partial`);
  writeFileSync(partial, "half");
  utimesSync(partial, 0, 0);
  await lookOn(2);
  expect(names()).toEqual([daily(2)]);
});
