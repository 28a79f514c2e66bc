import { expect, test } from "vitest";
import { standAside } from "../store/stand-aside.ts";
import { prepareDemo } from "./prepare-game.ts";
import { HOST_KEY, serve } from "./testing/club.ts";
import { endless } from "./testing/endless.ts";

const LENGTH = 1234;

test("a long import is listed only once it is whole", async () => {
  const { create, store, db } = await serve();
  const seen = new Set();
  let game;
  const importing = create(endless(LENGTH)).then((made) => (game = made));
  for (; !game; await standAside()) {
    const listed = await store.games.list({ demo: false });
    const stored = (await db.selectFrom("entries").select("seq").execute()).length;
    seen.add(`${listed.length} listed with ${stored === LENGTH ? "all" : stored === 0 ? "none" : "some"}`);
  }
  await importing;
  expect([seen.has("0 listed with some"), seen.has("1 listed with some")]).toEqual([true, false]);
  expect([(await game.log()).length, (await game.as("red", "GET /about")).body.demo]).toEqual([LENGTH, false]);
});

test("an import that is cut short leaves no game", async () => {
  const { ask, store } = await serve();
  const { game } = prepareDemo("iten", "2027-01-01T00:00:00.000Z", "en");
  const whole = { game: { ...game, demo: false, setup: {} }, log: Array(LENGTH).fill("{}"), links: [] };
  await expect(store.games.create(whole, () => Promise.reject(new Error("cut")))).rejects.toThrow("cut");
  expect((await ask("GET /api/host", HOST_KEY)).body.games).toEqual([]);
});
