import { describe, expect, test } from "vitest";
import { CLOSE, END, lock, place, street } from "../rules/vogen/testing/street.ts";
import { listedDice } from "./dice.ts";
import { foldEntry, judge, nextEntry } from "./game.ts";
import { secretDice } from "./secret-dice.ts";

const SECRET = "ab".repeat(32);

describe("listed dice", () => {
  const locked = () => street("a@red b@blue").play(place("red", "b"), CLOSE, lock("red", "b"));

  test.each([
    [undefined, "too-few-dice"],
    [[3], "too-few-dice"],
    [[3, 0], "bad-die"],
    [[7, 3], "bad-die"],
    [[3, 2.5], "bad-die"],
    [[3, "4"], "bad-die"],
  ])("%j for two dice is refused as %s", (dice, code) => {
    expect(locked().refusal(lock("blue", "b", dice))).toBe(code);
  });

  test("are used from the front, and faces left over are ignored", () => {
    const game = locked().play(lock("blue", "b", [3, 6, 99]));
    expect(game.log.at(-1).dice).toEqual([
      { key: "1/mission/b/1", faces: [3], source: "organiser" },
      { key: "1/deployment/b/1", faces: [6], source: "organiser" },
    ]);
  });
});

describe("the server's dice", () => {
  const faces = (secret, round, key) => secretDice(secret, round).faces(key, 12).join("");

  test("give the same faces for the same key, in every version", () => {
    expect(faces(SECRET, 1, "1/missile/red/1")).toBe("425555446543");
  });

  test("give other faces for another secret, round or key", () => {
    const all = [faces(SECRET, 1, "k"), faces("cd".repeat(32), 1, "k"), faces(SECRET, 2, "k"), faces(SECRET, 1, "l")];
    expect(new Set(all).size).toBe(4);
  });

  test("favour no face", () => {
    const counts = Array(6).fill(0);
    for (const face of secretDice(SECRET, 1).faces("k", 600_000)) counts[face - 1] += 1;
    // Chi-squared with five degrees of freedom, at p = 0.001. Using all 256 bytes would give about 78.
    expect(counts.reduce((total, count) => total + (count - 100_000) ** 2 / 100_000, 0)).toBeLessThan(20.5);
  });
});

test("a roll's key counts its occurrences within an action and a round, and starts again in the next", () => {
  const { game: opening } = street("a@red b@blue");
  const decide = (state, action, dice) => {
    dice.roll("test", "red", 1);
    dice.roll("test", "red", 1);
    return opening.rules.decide(state, action, dice);
  };
  let game = { ...opening, rules: { ...opening.rules, decide } };
  const keys = [CLOSE, END, CLOSE].flatMap((action) => {
    const change = judge(game, action, listedDice([1, 1], "table"));
    game = foldEntry(game, nextEntry(game, change, {}));
    return change.dice.map(({ key }) => key);
  });
  expect(keys.join(" ")).toBe("1/test/red/1 1/test/red/2 1/test/red/3 1/test/red/4 2/test/red/1 2/test/red/2");
});
