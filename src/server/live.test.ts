import { expect, test, vi } from "vitest";
import { pass, place, win } from "../rules/vogen/testing/street.ts";
import { Audience } from "./live.ts";
import { atWar, serve } from "./testing/club.ts";
import { watch } from "./testing/watch.ts";

const REISSUE_RED = { role: "player", player: "red", revokeOthers: true };

async function watched(given) {
  const club = await serve();
  const game = await club.create(given);
  return { club, game, watch: (who, headers) => watch(club, game, who, headers) };
}

test("a watcher gets the present position, then every change and no refusal", async () => {
  const { game, watch } = await watched(atWar());
  const { next } = await watch("spectator");
  expect(await next()).toEqual({ id: "3", data: await game.now() });
  await game.act("green", place("green", "a"));
  await game.act("red", win("a", "red"));
  const { body } = await game.as("blue", "POST /proposals/4/confirm");
  expect([(await next()).id, await next()]).toEqual(["4", { id: "5", data: body }]);
});

test.each([
  ["3", "4"],
  ["2", "3"],
  ["99", "3"],
])("at version 3, the first event after Last-Event-ID %s is %s", async (seen, first) => {
  const { game, watch } = await watched(atWar());
  const { next } = await watch("red", { "last-event-id": seen });
  await game.act("organiser", win("a", "red"));
  expect((await next()).id).toBe(first);
});

test("a revoked link's stream ends, and the others go on", async () => {
  const { game, watch } = await watched();
  const [red, blue] = [await watch("red", { "last-event-id": "0" }), await watch("blue", { "last-event-id": "0" })];
  await game.as("organiser", "POST /links", REISSUE_RED);
  expect([await red.next(), (await blue.next()).id]).toEqual([undefined, "1"]);
});

test("events that come together all arrive, in order, even if their stream then ends", async () => {
  const { game, watch } = await watched();
  const [red, blue] = [await watch("red", { "last-event-id": "0" }), await watch("blue", { "last-event-id": "0" })];
  const stopped = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  for (const player of ["red", "blue"]) await game.act("organiser", pass(player));
  await game.as("organiser", "POST /links", REISSUE_RED);
  stopped.mockRestore();
  const ids = async ({ next }) => [(await next())?.id, (await next())?.id, (await next())?.id];
  expect(await ids(red)).toEqual(["1", "2", undefined]);
  expect(await ids(blue)).toEqual(["1", "2", "3"]);
});

test("another writer's change reaches the streams once this server has seen it", async () => {
  const { club, game, watch } = await watched();
  const [red, blue] = [await watch("red", { "last-event-id": "0" }), await watch("blue", { "last-event-id": "0" })];
  await (await serve({ folder: club.folder })).join(game).as("organiser", "POST /links", REISSUE_RED);
  await game.now();
  expect([await red.next(), (await blue.next()).id]).toEqual([undefined, "1"]);
});

test("a watcher who leaves is forgotten", async () => {
  const join = vi.spyOn(Audience.prototype, "join");
  const { game, watch } = await watched();
  const { close } = await watch("red");
  const { watchers } = join.mock.contexts[0];
  join.mockRestore();
  expect(watchers.size).toBe(1);
  await close();
  await expect.poll(() => watchers.size, { timeout: 20_000 }).toBe(0);
  expect((await game.act("red", pass("red"))).brief).toBe("200");
});
