import { expect, test } from "vitest";
import { CLOSE, pass, place, win } from "../../../rules/vogen/testing/street.ts";
import { newGame, record } from "../../../server/testing/club.ts";
import { fatesIn } from "./fates.ts";

test("the log marks what fell, was changed, was undone and came back, through an undo and its own undo", async () => {
  const game = await newGame(record({ actions: [place("red", "a"), CLOSE, win("a", "red")] }));
  async function fatesAfter(seq, action) {
    expect((await game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" })).brief).toBe("200");
    return Object.fromEntries(fatesIn((await game.log()).toReversed()));
  }
  const amended = { 1: "revised", 2: "revised", 3: "fell" };
  expect(await fatesAfter(1, pass("red"))).toEqual(amended);
  expect(await fatesAfter(4, null)).toEqual({ 3: "returned", 4: "undone" });
  expect(await fatesAfter(5, null)).toEqual({ ...amended, 5: "undone" });
});
