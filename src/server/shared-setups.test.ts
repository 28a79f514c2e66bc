import { expect, test } from "vitest";
import { withSharedSetup } from "./shared-setups.ts";

const game = (name, player) => ({ setup: { map: { name, shapes: Array(2000).fill(1) }, players: [player] } });

test("games share a map only if it is the same, and keep all that is their own", () => {
  const games = [game("city", "red"), game("city", "blue"), game("isle", "red")];
  const [one, same, other] = games.map(withSharedSetup);
  expect([one, same, other]).toMatchObject(games);
  expect([one.size > 4000, same.size < 100, other.size > 4000]).toEqual([true, true, true]);
  expect(same.setup.map).toBe(one.setup.map);
});
