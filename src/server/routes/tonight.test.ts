import { expect, test } from "vitest";
import { timedGame } from "../testing/clock.ts";
import { atWar, newGame, record } from "../testing/club.ts";

const NIGHT = { coming: ["red", "blue"], tables: 1 };

test("a club night has a date, survives an export, and can be taken down", async () => {
  const game = await timedGame(atWar(), { then: "wait" });
  const post = (date) => game.as("organiser", "PUT /tonight", { ...NIGHT, date });
  const briefs = [];
  // It is midnight, so the old year's last night is still on.
  for (const date of ["2026-12-30", "2028-02-01", "2027-02-30", "2026-12-31", "2027-01-07"])
    briefs.push((await post(date)).brief);
  expect(briefs).toEqual(["409 date-out-of-range", "409 date-out-of-range", "400 malformed", "200", "200"]);
  const copied = async () => (await (await game.create((await game.as("spectator", "GET /record")).body)).now()).club;
  expect((await copied()).tonight).toMatchObject({ date: "2027-01-07", games: [{ table: 1 }, { table: 1 }] });

  expect((await game.as("organiser", "DELETE /tonight")).body.club).not.toHaveProperty("tonight");
  expect(await copied()).not.toHaveProperty("tonight");
  expect((await game.as("organiser", "DELETE /tonight")).brief).toBe("409 no-night");
  expect((await post()).body.club.tonight).toMatchObject({ postedAt: "2027-01-01T00:00:00.000Z" });
});

test("the awaited player's pick is shown to all until the next change, and is no change itself", async () => {
  const game = await newGame(record({ options: { turnOrder: "fixed" } }));
  const point = async (who, territory) => (await game.as(who, "PUT /pointer", { territory })).brief;
  const shown = async () => (await game.as("spectator", "GET /pointer")).body.territory;
  expect([await point("red", "a"), await point("blue", "b"), await point("red", 7)]).toEqual([
    "200",
    "403 not-yours",
    "400 malformed",
  ]);
  expect([await shown(), (await game.now()).version]).toEqual(["a", 0]);
  await game.act("red", { type: "pass", player: "red" });
  expect(await shown()).toBeNull();
});
