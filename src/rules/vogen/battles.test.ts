import { describe, expect, test } from "vitest";
import { narratorOf, SPEAKERS } from "../../messages/speakers.ts";
import { rulebook } from "./rulebook.ts";
import { CLOSE, draw, END, fortify, lock, merge, place, rounds, street, win } from "./testing/street.ts";

const one = (square = "b") => street(`a@red ${square}@blue | c@green`).play(place("red", square), CLOSE);
const battle = (game) => game.position.battles[0];

test("battles are listed as their attacking pins were placed", () => {
  const game = street("a@red b@blue").play(place("red", "b"), place("blue", "a"));
  expect(game.position.battles.map(({ id }) => id)).toEqual(["b", "a"]);
});

test.each([
  [[4, 4, 4, 3], "blue"],
  [[5, 4, 4, 3], "red"],
])(
  "in a roll-off of %j, a fortification's 100 points add 1, a tie goes to the defender, and %s wins",
  (dice, winner) => {
    const game = street("a@red b@blue | c@green").play(fortify("blue", "b"), place("red", "b"), CLOSE);
    expect(battle(game.play({ type: "roll-off", battle: "b", dice })).winner).toBe(winner);
  },
);

describe("lists", () => {
  test.each([
    [1, 6, "seize-ground", "dawn-of-war"],
    [2, 5, "seize-ground", "dawn-of-war"],
    [3, 4, "capture-and-control", "spearhead"],
    [4, 3, "capture-and-control", "spearhead"],
    [5, 2, "annihilation", "pitched-battle"],
    [6, 1, "annihilation", "pitched-battle"],
  ])("the second lock draws the mission: %i and %i give %s, %s", (first, second, mission, deployment) => {
    const game = one().play(lock("blue", "b"));
    expect(battle(game)).toMatchObject({ mission: null, sides: { red: { locked: false }, blue: { locked: true } } });
    expect(battle(game.play(lock("red", "b", [first, second])))).toMatchObject({ mission, deployment });
  });

  test("Building 235 has its mission from the start, and uses no dice", () => {
    const game = one("building-235");
    const set = { mission: "building-235", deployment: "spearhead" };
    expect(battle(game)).toMatchObject(set);
    expect(battle(game.play(lock("red", "building-235"), lock("blue", "building-235")))).toMatchObject(set);
  });

  test("a lock is refused for anyone else, a second time, and once the battle is decided", () => {
    const game = one().play(lock("red", "b"));
    expect([lock("green", "b"), lock("red", "b")].map(game.refusal)).toEqual(["not-a-side", "list-locked"]);
    expect(game.play(win("b", "red")).refusal(lock("blue", "b", [1, 1]))).toBe("battle-decided");
  });
});

describe("results", () => {
  test("a result is one side's win or a draw, given once", () => {
    const game = one();
    const wrong = [win("b"), { ...win("b", "red"), draw: true }, win("b", "green"), win("a", "red")];
    expect(wrong.map(game.refusal)).toEqual(["winner-or-draw", "winner-or-draw", "not-a-side", "no-such-battle"]);
    expect(() => game.play({ ...win("b"), draw: false })).toThrow("draw: not-one-of");
    expect(game.play(win("b", "red")).refusal(win("b", "blue"))).toBe("battle-decided");
  });

  test.each([
    [751, 750, "red"],
    [0, 1, "blue"],
    [600, 600, "blue"],
  ])("a draw at %i to the defender's %i goes to %s", (red, blue, winner) => {
    expect(battle(one().play(draw("b", { red, blue })))).toMatchObject({ decided: true, winner });
  });

  test("a draw needs a number of 0 or more for both sides", () => {
    expect([draw("b"), draw("b", { red: 1 })].map(one().refusal)).toEqual(["draw-needs-points", "draw-needs-points"]);
    expect(() => one().play(draw("b", { red: 1, blue: -1 }))).toThrow("victoryPoints.blue: too-small");
  });

  test("a claimed draw shows every number that could settle it", () => {
    const told = (points) => narratorOf(SPEAKERS.en, one().game).say(rulebook.tellProposal(draw("b", points)));
    expect(told({ red: 5, blue: 9 })).toBe("A draw at b, with victory points 5 for red and 9 for blue, so blue wins.");
    expect(told({ blue: 9, green: 0, red: 10 })).toBe(
      "A draw at b, with these victory points: blue: 9, green: 0, red: 10.",
    );
  });
});

describe("merging", () => {
  const two = () =>
    rounds(street("a@red b@blue | c@green d@gold"), fortify("red", "a"), fortify("blue", "b")).play(
      place("red", "b"),
      place("blue", "a"),
      place("green", "d"),
      CLOSE,
    );

  test("the battle merged into is fought with its briefing unchanged, and the other is unknown", () => {
    const game = two();
    const [, into, other] = game.position.battles;
    expect(game.play(merge("b", "a")).position.battles).toEqual([{ ...into, territories: ["a", "b"] }, other]);
    expect(game.refusal(win("b", "red"))).toBe("no-such-battle");
  });

  test("the winner takes both squares, and each goes by its own earlier pin", () => {
    const { a, b } = two().play(merge("b", "a"), win("a", "red"), win("d", "gold"), END).position.territories;
    expect([a, b]).toMatchObject([
      { pins: ["red"], forts: 1 },
      { pins: ["red"], forts: 0 },
    ]);
  });

  test("it takes two battles of the same players, with no lock and no result in either", () => {
    expect([merge("a", "a"), merge("a", "d")].map(two().refusal)).toEqual(["merge-into-itself", "merge-other-players"]);
    const bothWays = (game) => [merge("a", "b"), merge("b", "a")].map(game.refusal);
    expect(bothWays(two().play(lock("red", "a")))).toEqual(["merge-after-lock", "merge-after-lock"]);
    expect(bothWays(two().play(win("a", "red")))).toEqual(["battle-decided", "battle-decided"]);
  });
});
