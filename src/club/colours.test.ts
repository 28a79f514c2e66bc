import { expect, test } from "vitest";
import { LIMITS } from "../engine/limits.ts";
import { freeColours, liveryAmong, PALETTE, withOwnColours } from "./colours.ts";

const seatsIn = (colours) => colours.map((colour, seat) => ({ id: `p${seat}`, colour }));
const dealt = (...colours) => withOwnColours(seatsIn(colours)).map(({ colour }) => colour);

test("a colour goes to the first who asked for it, however it is written", () => {
  expect(dealt("green", "Green", "#009E73", "#123456", "#123456")).toEqual([
    "green",
    "blue",
    "yellow",
    "#123456",
    "pink",
  ]);
});

test("a seat's usual colour gives way to a player who chose it", () => {
  expect(dealt(undefined, "red", undefined)).toEqual(["blue", "red", "yellow"]);
});

test.each([undefined, "red", "no colour"])("a full table that all ask for %j has no colour twice", (colour) => {
  const seats = seatsIn(Array(LIMITS.players).fill(colour));
  expect(new Set(seats.map(({ id }) => liveryAmong(seats, id).colour)).size).toBe(LIMITS.players);
});

test("a late joiner with no colour, a free one or one that was chosen changes nobody else's", () => {
  const asked = [undefined, "red", "red", "pink"];
  const before = dealt(...asked);
  const free = freeColours(seatsIn(before));
  expect(free).toHaveLength(PALETTE.length - asked.length);
  for (const colour of [undefined, "red", ...free]) {
    const after = dealt(...asked, colour);
    expect(after.slice(0, -1)).toEqual(before);
    expect(before).not.toContain(after.at(-1));
  }
});
