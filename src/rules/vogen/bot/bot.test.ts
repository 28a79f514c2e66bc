import { expect, test } from "vitest";
import { seededRandom } from "../../../engine/random.ts";
import { city } from "../../../lab/testing/records.ts";
import { table } from "../../testing/play.ts";
import { DEFAULT_MODEL } from "../../../bots/battle-model.ts";
import { vogenBot } from "./index.ts";

const move = (game, player = "red") => vogenBot(DEFAULT_MODEL)(game.view, player, seededRandom(1));
const on = (squares, seats, rounds = 10) => table(city(squares, seats, { options: { rounds } }));
const FAR_OFF = { red: "home", blue: "away" };

test("it passes a small prize for a large one, if there are rounds enough to get there", () => {
  const squares = { home: "shop lane", shop: "| senate-house", lane: "hill", hill: "| gibbet-hill", away: "" };
  expect(move(on(squares, FAR_OFF, 2)).territory).toBe("lane");
  expect(move(on(squares, FAR_OFF, 1)).territory).toBe("shop");
});

test("it sets out for a prize that is far beyond its usual sight", () => {
  const line = (name, last) =>
    Object.fromEntries(Array.from({ length: 12 }, (_, at) => [name + at, at < 11 ? name + (at + 1) : last]));
  const squares = { home: "a0 b0 c0", ...line("a", ""), ...line("b", "| gibbet-hill"), ...line("c", ""), away: "" };
  expect(move(on(squares, FAR_OFF, 12)).territory).toBe("b0");
});

test("it takes the Spaceport for where it leads", () => {
  const squares = { home: "shop port", shop: "| senate-house", port: "| spaceport", away: "" };
  expect(move(on({ ...squares, far: "hill", hill: "| gibbet-hill" }, FAR_OFF, 3)).territory).toBe("port");
});

test("it does not head for a Palace that it could not enter", () => {
  const squares = { home: "shop lane", shop: "| senate-house", lane: "p", p: "| palace-of-peace", away: "" };
  expect(move(on(squares, FAR_OFF, 2)).territory).toBe("shop");
});

test("it fires at a rival's fortification, and never at a team-mate's", () => {
  const squares = { home: "| gibbet-hill", hq: "| cadian-hq", away: "" };
  expect(move(on(squares, { red: "home", blue: "hq" }))).toMatchObject({ type: "missile", territory: "hq" });
  expect(move(on(squares, { red: "home orks x", blue: "hq orks x", green: "away" })).type).toBe("fortify");
});

test("it topples the statue only with an Imperial next door", () => {
  const squares = { home: "near | angel-square", near: "", away: "" };
  expect(move(on(squares, { red: "home", blue: "near space-marines" })).type).toBe("topple-statue");
  expect(move(on(squares, { red: "home", blue: "away space-marines" })).type).toBe("place");
});

test("out of turn it does nothing, and in a battle it only locks its list", () => {
  const game = on({ home: "away", away: "" }, FAR_OFF);
  expect(move(game, "blue")).toBeUndefined();
  game.play({ type: "place", player: "red", territory: "away" }, { type: "close-orders" });
  expect(move(game)).toEqual({ type: "lock-list", player: "red", battle: "away" });
  expect(move(game.play(move(game)))).toBeUndefined();
});
