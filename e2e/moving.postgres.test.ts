import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { belongings, furnish } from "../src/server/testing/belongings.ts";
import { atWar, serve as serveHere } from "../src/server/testing/club.ts";
import { keepAt, newFolder, urlFor } from "../src/store/testing/databases.ts";
import { warroom } from "./support/command.ts";
import { serve } from "./support/server.ts";

const onSqlite = () => keepAt(undefined);

test("a club moves from SQLite to PostgreSQL by the daily backup that nobody asked for, and back again", async () => {
  const laptop = await serveHere({ folder: onSqlite() });
  const game = await laptop.create(atWar());
  await furnish(game);
  const had = await belongings(laptop, game);
  // A restore gives the dice a new secret.
  const all = { ...had, record: { ...had.record, seals: expect.any(Array) } };
  await (await serve({ data: laptop.folder })).stop("SIGTERM");
  const [daily] = readdirSync(join(laptop.folder, "backups"));

  const hosted = await serveHere();
  const env = { DATABASE_URL: await urlFor(hosted.folder) };
  const { stdout } = await warroom(["restore", join(laptop.folder, "backups", daily)], env);
  expect(stdout).toContain("Restored 1 game to PostgreSQL (127.0.0.1:");
  expect(await belongings(hosted, game)).toEqual(all);

  const [file, home] = [join(newFolder(), "club"), onSqlite()];
  await warroom(["backup", file], env);
  await warroom(["restore", file, "--data", home]);
  expect(await belongings(await serveHere({ folder: home }), game)).toEqual(all);
});

test("an address that does not work is explained without its password", async () => {
  const url = new URL(await urlFor(newFolder()));
  const start = (DATABASE_URL) => warroom(["serve", "--port", "0"], { DATABASE_URL });
  const wrong = await start(url.href.replace(url.password, "s3cret"));
  const unescaped = await start(url.href.replace(url.password, "s3cret/#"));
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining("password authentication failed") });
  expect(unescaped).toMatchObject({ status: 2, stderr: expect.stringContaining("write / as %2F") });
  expect(wrong.stderr + unescaped.stderr).not.toContain("s3cret");
});
