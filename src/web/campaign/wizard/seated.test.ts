import { expect, test } from "vitest";
import { seededRandom } from "../../../engine/random.ts";
import { blankEntrants, entrantsOf, withChanged, withFactionsOf, withOneMore } from "./entrants.ts";
import { onlyOn, reseated } from "./seated.ts";

const players = blankEntrants(3).map((each, at) => ({ ...each, name: "ABC"[at], faction: "orks" }));
const [a, b, c] = players;
const seated = [
  { ...c, start: "mill", byHand: true },
  { ...a, start: "road" },
  { ...b, start: "gate" },
];
const startsOf = (order) => order.map(({ name, start }) => [name, start]);
const after = (now) => startsOf(reseated(seated, now, seededRandom(1)));

test("a new colour, name or team leaves the order and every start alone", () => {
  const now = reseated(seated, withChanged(players, a, { colour: "grey", name: "Ann", team: "A" }), seededRandom(1));
  expect(now).toMatchObject([{ start: "mill" }, { name: "Ann", colour: "grey", start: "road" }, { start: "gate" }]);
});

test("a new faction or player takes back lots, and never a start that was set by hand", () => {
  const eldar = players.map((each) => (each === b ? each : { ...each, faction: "eldar" }));
  expect(Object.fromEntries(after(eldar))).toEqual({ C: "mill", A: undefined, B: "gate" });
  const more = after(withOneMore(players, { name: "D" }));
  expect(more.filter(([, start]) => start)).toEqual([["C", "mill"]]);
  expect(
    more
      .map(([name]) => name)
      .join("")
      .replace("D", ""),
  ).toBe("CAB");
  expect(more).toHaveLength(4);
});

test("a start that the map no longer has is taken back", () => {
  expect(onlyOn(["road"], seated).map(({ start }) => start)).toEqual([undefined, "road", undefined]);
});

test("picking another player's colour swaps the two", () => {
  expect(withChanged(players, c, { colour: "red" }).map(({ colour }) => colour)).toEqual(["yellow", "blue", "red"]);
});

test("the next chapter's players each have a colour of their own", () => {
  const last = [{ id: "a" }, { id: "b", colour: "red" }, { id: "c", colour: "red" }];
  expect(entrantsOf(last).map(({ colour }) => colour)).toEqual(["blue", "red", "yellow"]);
});

test("a faction comes back with the house rules that have it", () => {
  const [usual, house] = [{ factions: { eldar: { name: "Eldar" } } }, { factions: { orks: { name: "Orks" } } }];
  const dropped = withFactionsOf(usual, [a]);
  expect(dropped).toMatchObject([{ faction: "" }]);
  expect(withFactionsOf(house, withFactionsOf(usual, dropped))).toMatchObject([{ faction: "orks" }]);
});
