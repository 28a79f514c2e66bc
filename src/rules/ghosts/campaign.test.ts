import { expect, test } from "vitest";
import { campaign as club } from "./campaign.ts";
import { campaign, CLOSE_BATTLES, plan, quietRound, win } from "./testing/campaign.ts";

const HOW = { unplayed: "defender", away: [], spared: [], final: false };

/** Red, who owns a bare sector and a rich one, has attacked blue, who kept a point back. */
function attacked(options) {
  const game = campaign({ rich: "bare b | power-station", bare: "", b: "" }, { red: "rich", blue: "b" }, { options });
  return quietRound(game, plan("red", "rich bare")).play(plan("red", "rich b"), plan("blue", "b", 1));
}

test("an unplayed battle is a draw, an auto-battle, or lost by whoever is away", () => {
  const settled = (how) => club.moveOn(attacked().view, { ...HOW, ...how });
  const by = (rule) => ({ unplayed: { by: "deadline", rule } });
  expect(settled({})).toEqual({ type: "report", battle: "red/1", draw: true, ...by("defender") });
  expect(settled({ unplayed: "auto" })).toEqual({ type: "auto-battle", battle: "red/1", ...by("auto") });
  expect(settled({ unplayed: "forfeit", away: ["blue"] })).toEqual({ ...win("red/1", "red"), ...by("forfeit") });
  expect(settled({ spared: ["red/1"] })).toBeUndefined();
});

test("moving on declines an offer, as being away does", () => {
  const { view } = attacked().play(win("red/1", "blue"));
  const declined = { type: "decline", player: "blue", battle: "red/1" };
  expect([club.moveOn(view, HOW), club.pass(view, "blue"), club.pass(view, "red")]).toEqual([
    declined,
    declined,
    undefined,
  ]);
});

test.each([
  ["loser", "bare"],
  ["winner", "rich"],
])("an owed sector is picked as the %s would pick it", (cededBy, territory) => {
  const counter = { type: "counter-attack", player: "blue", battle: "red/1" };
  const game = attacked({ cededBy }).play(win("red/1", "blue"), counter, win("red/1/counter", "blue"));
  expect(club.moveOn(game.view, HOW)).toMatchObject({ type: "cede", territory });
});

test("finished early with the hive unheld, the most sectors wins", () => {
  const game = attacked().play({ type: "report", battle: "red/1", draw: true }, CLOSE_BATTLES);
  game.play(club.moveOn(game.view, { ...HOW, final: true }));
  expect(game.position).toMatchObject({ phase: "over", winners: ["red"] });
});
