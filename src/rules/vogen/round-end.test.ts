import { describe, expect, test } from "vitest";
import { endsCampaign } from "./preview.ts";
import { CLOSE, END, FINAL, fortify, march, pass, place, rounds, street, win } from "./testing/street.ts";

const pinsOf = (game, player) =>
  Object.entries(game.position.territories).flatMap(([id, { pins }]) => (pins.includes(player) ? [id] : []));

test("a round cannot end while a battle is undecided", () => {
  expect(street("a@red b@blue").play(place("red", "b"), CLOSE).refusal(END)).toBe("battles-undecided");
});

test.each([
  ["red", 2],
  ["blue", 3],
])("when %s wins at a built-up HQ that blue defends, %i fortifications stand", (winner, forts) => {
  const game = rounds(street("a@red cadian-hq@blue c@green"), fortify("blue", "cadian-hq"));
  const { position } = game.play(place("red", "cadian-hq"), CLOSE, win("cadian-hq", winner), END);
  expect(position.territories["cadian-hq"]).toMatchObject({ pins: [winner], forts });
  expect([position.players.blue.out, position.battles]).toEqual([winner === "red", []]);
});

test.each([
  ["a@red b@blue", "yes"],
  ["a@red b@blue c@green", "no"],
])("whether red's win ends the campaign on %s is known before the round ends: %s", (plan, ends) => {
  const game = street(plan).play(place("red", "b"), CLOSE, win("b", "red"));
  expect([endsCampaign(game.view), game.play(END).position.phase === "over"]).toEqual([ends, ends === "yes"]);
});

describe("the Palace's collapse", () => {
  const PALACE = "palace-of-peace";
  function siege(plan, blues) {
    const game = street(`gibbet-hill@red basilica angel-square ${PALACE} | z@green | ${plan}`);
    march(game, "red", "basilica angel-square");
    return blues ? march(game, "blue", blues) : game;
  }
  const fall = (game, dice) => game.play(place("red", PALACE), CLOSE, win(PALACE, "red"), { ...END, dice });

  test.each([
    [1, ["a", "b", "c"]],
    [2, ["a", "b", "c"]],
    [3, ["b", "c"]],
    [4, ["b", "c"]],
    [5, ["c"]],
    [6, ["c"]],
  ])("a %i takes D3 pins, the nearest first and of equals the newest, leaving %j", (face, left) => {
    const game = siege(`${PALACE}@blue a b c | ${PALACE} d`, "a d b c");
    expect(pinsOf(fall(game, [face]), "blue")).toEqual(left);
  });

  test("may end the campaign, if a high die would take the last rival's pins", () => {
    const game = siege(`${PALACE}@blue a b`, "a b").play({ type: "withdraw", player: "green", land: "neutral" });
    expect(endsCampaign(game.play(place("red", PALACE), CLOSE, win(PALACE, "red")).view)).toBe("maybe");
  });

  test("a starting pin is the oldest, a square with no path is the farthest, and what was built goes too", () => {
    const game = siege(`${PALACE} spaceport@blue building-235 arbites-precinct north-road-gate | ${PALACE} a | b`);
    march(game, "blue", `a b building-235 arbites-precinct north-road-gate ${PALACE}`);
    fall(rounds(game, fortify("blue", "a")), [5]);
    const lost = game.log.at(-1).facts.filter(({ type }) => type === "pin-removed");
    expect(lost.map(({ territory }) => territory)).toEqual([PALACE, "a", "spaceport", "building-235"]);
    expect(game.position.territories.a.forts).toBe(0);
  });

  test("a square just won can be lost", () => {
    const game = siege(`${PALACE}@blue a@gold`).play(place("blue", "a"), place("red", PALACE), CLOSE);
    game.play(win("a", "blue"), win(PALACE, "red"), { ...END, dice: [1] });
    expect(game.position.territories.a.pins).toEqual([]);
    expect(game.position.turn).toEqual(["red", "green"]);
  });

  test("the die is rolled even with no pin left", () => {
    const game = siege(`${PALACE}@blue`).play(place("red", PALACE), CLOSE, win(PALACE, "red"));
    expect(game.refusal(END)).toBe("too-few-dice");
  });

  test("a beaten attacker suffers none", () => {
    const game = siege(`${PALACE}@blue`).play(place("red", PALACE), CLOSE, win(PALACE, "blue"), END);
    expect(pinsOf(game, "red")).toEqual(["gibbet-hill", "basilica", "angel-square"]);
  });
});

describe("the end", () => {
  const team = { team: "t" };

  test("the last round ends the campaign, which keeps its round and refuses everything", () => {
    const game = street("a@red basilica@blue", { options: { rounds: 2 } }).play(CLOSE, END, CLOSE, END);
    expect(game.position).toMatchObject({ round: 2, phase: "over", winners: ["blue"], turn: [], battles: [] });
    expect([pass("red"), CLOSE, END].map(game.refusal)).toEqual(["game-over", "game-over", "game-over"]);
  });

  test("one team left ends it", () => {
    const game = street("a@red b@blue c@green", { players: { red: team, green: team } });
    game.play(place("red", "b"), CLOSE, win("b", "red"), END);
    expect(game.position).toMatchObject({ round: 1, phase: "over", winners: ["red", "green"] });
  });

  test("team-mates add their scores", () => {
    const game = street("basilica@red gibbet-hill@blue genatorium@green", { players: { red: team, green: team } });
    expect(game.play(CLOSE, FINAL).position.winners).toEqual(["red", "green"]);
  });

  test("a member who is out wins with the team", () => {
    const game = street("a@red b@blue basilica@green", { players: { red: team, green: team } });
    expect(game.play(place("blue", "a"), CLOSE, win("a", "blue"), FINAL).position.winners).toEqual(["red", "green"]);
  });

  test("level teams are split by squares held, and then share the win", () => {
    const level = () => street("basilica@red angel-square@blue a b@green");
    expect(level().play(place("blue", "a"), CLOSE, FINAL).position.winners).toEqual(["blue"]);
    expect(level().play(CLOSE, FINAL).position.winners).toEqual(["red", "blue"]);
  });

  test("the four hab-blocks score 8 in place of 4 once it is over, and that can decide it", () => {
    const game = street("hab-alpha@red hab-beta hab-gamma hab-delta gibbet-hill@blue");
    expect(march(game, "red", "hab-beta hab-gamma hab-delta").position.players.red.vp).toBe(4);
    expect(game.play(CLOSE, FINAL).position).toMatchObject({ winners: ["red"], players: { red: { vp: 8 } } });
  });
});
