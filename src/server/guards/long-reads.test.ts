import { expect, test, vi } from "vitest";
import { briefs, serve } from "../testing/club.ts";
import { endless } from "../testing/endless.ts";

test("a game's long reads go one at a time, whether they fail or not", async () => {
  const { create, store, server } = await serve();
  const game = await create(endless(600));
  const read = store.games.log.bind(store.games);
  let [underWay, most] = [0, 0];
  vi.spyOn(store.games, "log").mockImplementation((...range) => {
    most = Math.max(most, (underWay += 1));
    return read(...range).finally(() => (underWay -= 1));
  });
  const headers = { authorization: `Bearer ${game.tokenOf("red")}` };
  expect((await server.inject({ method: "HEAD", url: `/api/games/${game.id}/story`, headers })).statusCode).toBe(200);
  const asked = ["GET /log", "GET /log?after=x", "GET /record", "GET /story", "GET /log"];
  const answers = await briefs(asked.map((route) => game.as("spectator", route)));
  expect([answers, most]).toEqual([["200", "400 malformed", "200", "200", "200"], 1]);
});
