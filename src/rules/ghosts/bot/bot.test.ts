import { expect, test } from "vitest";
import { viewOf } from "../../../engine/game.ts";
import { seededRandom } from "../../../engine/random.ts";
import { campaign, CLOSE_BATTLES, CLOSE_ORDERS, plan, quietRound, win } from "../testing/campaign.ts";
import { DEFAULT_MODEL } from "../../../bots/battle-model.ts";
import { ghostsBot } from "./index.ts";

const move = (game, player = "red") =>
  ghostsBot(DEFAULT_MODEL)(viewOf(game.game, { role: "player", player }), player, seededRandom(1));
const STARTS = { red: "r", blue: "b" };

test("it claims a spaceport first, and then flies to the hive", () => {
  const game = campaign({ r: "x y", x: "port", port: "| spaceport", y: "z", z: "", b: "" }, STARTS);
  expect(move(game).steps).toEqual(["x", "port"]);
  expect(move(quietRound(game, move(game)))).toMatchObject({ from: "port", steps: ["hive"] });
});

test("with no spaceport it marches on the hive, however far", () => {
  const road = { c: "d", d: "e", e: "f", f: "g", g: "hive", hive: "| hive-city" };
  expect(move(campaign({ r: "x c", x: "y", y: "z", z: "", b: "", ...road }, STARTS)).steps).toEqual(["c", "d", "e"]);
});

test("it assaults a rival's hive, and from its own attacks nobody", () => {
  const game = campaign({ r: "hive b | spaceport", b: "hive", hive: "| hive-city" }, STARTS);
  quietRound(game, plan("blue", "b hive"));
  expect(move(game).steps[0]).toBe("hive");
  expect(move(game, "blue")).toMatchObject({ steps: [], reserve: 3 });
});

test("it keeps its one assault until it has a foothold", () => {
  const game = campaign({ r: "x", x: "hive", b: "hive", hive: "| hive-city" }, STARTS);
  quietRound(game, plan("blue", "b hive"));
  expect(move(game).steps).toEqual(["x"]);
  expect(move(quietRound(game, move(game))).steps[0]).toBe("hive");
});

test("after a won defence it tries for the attacker's spaceport", () => {
  const game = campaign({ r: "b x", b: "port", x: "port", port: "| spaceport" }, STARTS);
  quietRound(game, plan("blue", "b port")).play(plan("blue", "b r"), CLOSE_ORDERS, win("blue/1", "red"), CLOSE_BATTLES);
  expect(move(game)).toMatchObject({ type: "conquer", territory: "port" });
});

test("it cedes its poorest sector", () => {
  const game = campaign({ r: "b x | spaceport", x: "", b: "" }, STARTS);
  quietRound(game, plan("red", "r x")).play(plan("red", "r b"), plan("blue", "b", 1), win("red/1", "blue"));
  game.play({ type: "counter-attack", player: "blue", battle: "red/1" }, win("red/1/counter", "blue"));
  expect(move(game)).toMatchObject({ type: "cede", territory: "x" });
});

test("its plan is the same whatever a rival has sealed", () => {
  const map = { r: "x y", b: "x y", x: "| manufactorum", y: "| power-station" };
  const [one, other] = ["b x", "b y"].map((route) => campaign(map, STARTS).play(plan("blue", route)));
  expect(viewOf(one.game, { role: "player", player: "red" }).plans).toEqual([]);
  expect(move(one)).toEqual(move(other));
  expect(move(one).steps).not.toEqual([]);
});
