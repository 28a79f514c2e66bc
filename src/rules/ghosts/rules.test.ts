import { describe, expect, test } from "vitest";
import { ghosts } from "./index.ts";
import { winnersAtRoundEnd, conquestChoices, terrainSetter } from "./previews.ts";
import { hiveStatus } from "./hive.ts";
import { checkNextStep, nextSteps, previewAttacks } from "./planning.ts";
import {
  campaign,
  CLOSE_BATTLES,
  CLOSE_ORDERS,
  conquer,
  draw,
  END_ROUND,
  outcomes,
  plan,
  quietRound,
  win,
} from "./testing/campaign.ts";

const TWO = { red: "r", blue: "b" };
const THREE = { ...TWO, green: "g" };
const awaited = (game) =>
  ghosts.tasks(game.view).map(({ code, players, subject }) => [code.split(".").at(-1), ...players, subject]);

describe("a march", () => {
  const line = () => campaign({ r: "n | spaceport", n: "m | spaceport", m: "b", b: "", far: "" }, TWO);

  test.each([
    ["starts in a sector that the player owns", plan("red", "n m"), "not-own-sector"],
    ["and its reserve share three points", plan("red", "r n m", 2), "too-far"],
    ["repeats no step", plan("red", "r n m n"), "step-repeated"],
    ["may return to where it began", plan("red", "r n r"), undefined],
    ["flies anywhere from the player's own spaceport", plan("red", "r far"), undefined],
    ["does not fly from a spaceport that it only claims", plan("red", "r n far"), "no-way"],
  ])("%s", (_rule, action, refusal) => {
    expect(line().refusal(action)).toBe(refusal);
  });

  test("is previewed a step at a time, with the reason against any other", () => {
    const draft = plan("red", "r n");
    expect(nextSteps(line().view, draft).sort()).toEqual(["m", "r"]);
    expect(checkNextStep(line().view, draft, "b").code).toBe("no-way");
  });

  test("skips a step that a failed attack has put out of reach, and tries the next", () => {
    const game = campaign({ r: "b side", b: "beyond", beyond: "side", side: "" }, TWO);
    game.play(plan("red", "r b beyond side"), CLOSE_ORDERS, draw("red/1"));
    expect(outcomes(game, "red")).toEqual(["repelled", "lapsed", "claimed"]);
  });

  test("wins a neutral sector by the lower step, and then by conquest order", () => {
    const game = campaign({ r: "x", x: "z", b: "z", g: "z", z: "" }, THREE);
    game.play(plan("red", "r x z"), plan("blue", "b z"), plan("green", "g z"));
    game.play({ type: "close-battles", dice: [6, 1, 3] }, END_ROUND);
    expect(game.position.territories.z.owner).toBe("green");
  });
});

describe("a briefing", () => {
  const sides = (game) => game.play(plan("red", "r b"), CLOSE_ORDERS).position.battles[0].sides;

  test("gives 50 points for each sector behind, and 50 a tier for manufactorums", () => {
    const game = campaign({ r: "b | manufactorum", b: "x", x: "y", y: "" }, TWO);
    const { red, blue } = sides(quietRound(game, plan("blue", "b x y")));
    expect(red.lines.map(({ amount }) => amount)).toEqual([1000, 100, 150]);
    expect([red.points, blue.points]).toEqual([1250, 1000]);
  });

  test.each([
    [8, 0],
    [9, 1],
    [15, 1],
    [16, 2],
    [24, 3],
    [99, 3],
  ])("puts %i control points against 8 in tier %i", (value, tier) => {
    const controlPoints = { orks: { "power-station": value, manufactorum: 0, "command-bastion": 0 } };
    const game = campaign({ r: "b | power-station", b: "| power-station" }, TWO, {
      factions: { red: "orks" },
      options: { controlPoints },
    });
    const { red } = sides(game);
    expect(red.rollBonus).toBe(tier);
    expect(red.comparisons["power-station"]).toMatchObject({ own: { facilities: 1, value }, opponent: { points: 8 } });
  });

  test("earns a special rule for each 4+, with no unit or rule named twice", () => {
    const game = campaign({ r: "b | command-bastion", b: "" }, TWO).play(plan("red", "r b"), CLOSE_ORDERS);
    const grant = (unit, rule) => ({ type: "grant-rule", player: "red", battle: "red/1", unit, rule });
    expect(awaited(game)[0]).toEqual(["roll-bastion", "red", "red/1"]);
    game.play({ type: "roll-bastion", player: "red", battle: "red/1", dice: [3, 4, 6] }, grant("Bikes", "rage"));
    expect([grant("Bikes", "fleet"), grant("Tank", "rage"), grant("Tank", "constructor")].map(game.refusal)).toEqual([
      "unit-named",
      "rule-named",
      "no-such-rule",
    ]);
    expect(game.play(grant("bikes", "fleet")).refusal(grant("Tank", "stealth"))).toBe("no-rule-earned");
  });

  test("has its terrain set by a third player, or else the organiser", () => {
    const setter = (starts) => {
      const { view } = campaign({ r: "b", b: "", g: "" }, starts).play(plan("red", "r b"), CLOSE_ORDERS);
      return terrainSetter(view, view.battles[0]);
    };
    expect([setter(THREE), setter(TWO)]).toEqual(["green", null]);
  });
});

test("an auto-battle adds each side's bonuses, goes to the defender on a tie, and is a moral victory", () => {
  const fight = (dice) =>
    campaign({ r: "b | power-station manufactorum", b: "" }, TWO).play(plan("red", "r b"), CLOSE_ORDERS, {
      type: "auto-battle",
      battle: "red/1",
      dice,
    }).position.battles[0];
  expect(fight([1, 1, 3, 3])).toMatchObject({ winner: "blue", moral: true, auto: { attacker: { total: 6 } } });
  expect(fight([1, 2, 3, 3]).winner).toBe("red");
});

describe("a counter-attack", () => {
  const counter = { type: "counter-attack", player: "blue", battle: "red/1" };
  const offered = (options) =>
    campaign({ r: "b n", b: "n g", n: "", g: "" }, THREE, { options }).play(
      plan("red", "r b n", 1),
      plan("blue", "b", 1),
      plan("green", "g b"),
      win("red/1", "blue"),
      win("green/1", "blue"),
    );

  test("keeps the beaten force waiting until it is declined", () => {
    const game = offered();
    expect(awaited(game)[0]).toEqual(["answer-offer", "blue", "red/1"]);
    expect(outcomes(game, "red")).toEqual(["repelled", "planned"]);
    expect(outcomes(game.play({ ...counter, type: "decline" }), "red")).toEqual(["repelled", "claimed"]);
  });

  test("that spends the last reserve point ends the other offers", () => {
    const { battles } = offered().play(counter).position;
    expect(battles.map(({ id, offer }) => [id, offer])).toEqual([
      ["red/1", false],
      ["red/1/counter", false],
      ["green/1", false],
    ]);
  });

  test.each([
    ["loser", "red", "blue"],
    ["winner", "blue", "red"],
  ])("that wins ends the march and takes a sector, picked by the %s", (cededBy, chooser, other) => {
    const game = offered({ cededBy }).play(counter, win("red/1/counter", "blue"));
    const cede = (player) => ({ type: "cede", player, battle: "red/1/counter", territory: "r" });
    expect(outcomes(game, "red")).toEqual(["repelled", "lapsed"]);
    expect(awaited(game).map(([, player]) => player)).toEqual([chooser]);
    expect([CLOSE_BATTLES, cede(other)].map(game.refusal)).toEqual(["sector-owed", "not-the-chooser"]);
    game.play(cede(chooser), { ...CLOSE_BATTLES, absent: ["blue"] }, END_ROUND);
    expect(game.position.players).toMatchObject({ red: { out: true }, blue: { territories: 2 } });
  });
});

describe("the meeting", () => {
  test("orders level players by a die and their power station tier, and rolls again for those still level", () => {
    const game = campaign({ r: "| power-station", b: "", g: "" }, THREE);
    game.play(CLOSE_ORDERS, { type: "close-battles", dice: [1, 4, 6, 1, 5] });
    expect(game.position.order).toEqual(["green", "blue", "red"]);
    expect(game.position.meeting.ties.map((tie) => tie.length)).toEqual([3, 2]);
  });

  test("rolls for a conquest at the odds that the plan showed", () => {
    const game = campaign({ r: "n", n: "b", b: "| ruins river mountains" }, TWO);
    const [{ full, moral }] = previewAttacks(game.view, plan("red", "r n b"));
    expect([full.need, full.modifiers.total, full.chance, moral.chance]).toEqual([7, -3, 6, 1]);
    game.play(plan("red", "r n b"), CLOSE_ORDERS, win("red/2", "red", { moral: true }), CLOSE_BATTLES);
    expect(conquestChoices(game.view, "red")[0].targets).toEqual([moral]);
    game.play(conquer("red", "red/2", "b", [6, 5]), END_ROUND);
    expect(game.position.territories.b.owner).toBe("blue");
    expect(game.position.meeting).toMatchObject({
      round: 1,
      attempts: [{ total: 6, success: false }],
      handovers: [{ territory: "n", how: "claimed" }],
    });
  });

  const twoWins = () =>
    quietRound(campaign({ r: "b x", b: "x", x: "" }, TWO), plan("blue", "b x")).play(
      plan("red", "r b x"),
      CLOSE_ORDERS,
      win("red/1", "red"),
      win("red/2", "red"),
      CLOSE_BATTLES,
    );

  test("holds an attacker to the sector attacked, and takes 1 off for each earlier attempt", () => {
    const game = twoWins();
    expect(game.refusal(conquer("red", "red/1", "x"))).toBe("not-the-attacked");
    game.play(conquer("red", "red/1", "b", [1, 2]), conquer("red", "red/2", "x", [1, 2]));
    expect(game.position.territories).toMatchObject({ b: { owner: "blue", gainedBy: "red" }, x: { gainedBy: null } });
  });

  test("gives the same roll whichever battle and target are chosen", () => {
    const key = (action) => twoWins().play(action).log.at(-1).dice[0].key;
    expect(key(conquer("red", "red/1", "b"))).toBe(key(conquer("red", "red/2", "x")));
  });
});

describe("the hive", () => {
  const held = () => quietRound(campaign({ h: "r b | hive-city", r: "", b: "" }, TWO), plan("red", "r h"));

  test("keeps its owner from attacking, gives a rival one assault, and wins after two more rounds", () => {
    const game = held();
    expect(game.refusal(plan("red", "h b"))).toBe("hive-owner-attacks");
    game.play(plan("blue", "b h"), CLOSE_ORDERS, draw("blue/1"), CLOSE_BATTLES, END_ROUND);
    expect(game.refusal(plan("blue", "b h"))).toBe("assault-spent");
    expect(hiveStatus(game.view)).toMatchObject({
      roundsHeld: 1,
      winsAfter: 3,
      rivals: [{ player: "blue", assault: "spent" }],
    });
    expect(quietRound(game).position).toMatchObject({ phase: "over", round: 3, winners: ["red"] });
  });

  test("promises its owner the win at the round's end only until it falls", () => {
    const game = quietRound(held()).play(plan("blue", "b h"), CLOSE_ORDERS, win("blue/1", "blue"), CLOSE_BATTLES);
    expect([hiveStatus(game.view).winsAfter, winnersAtRoundEnd(game.view)]).toEqual([3, ["red"]]);
    game.play(conquer("blue", "blue/1", "h"));
    expect(hiveStatus(game.view)).toMatchObject({ fallenTo: "blue", winsAfter: null });
    expect(winnersAtRoundEnd(game.view)).toBeUndefined();
  });

  test("may not be assaulted for a round by the player who lost it", () => {
    const game = held().play(plan("blue", "b h"), CLOSE_ORDERS, win("blue/1", "blue"), CLOSE_BATTLES);
    game.play(conquer("blue", "blue/1", "h"), END_ROUND);
    expect(game.refusal(plan("red", "r h"))).toBe("assault-barred");
    expect(quietRound(game).refusal(plan("red", "r h"))).toBeUndefined();
  });

  test("is on the map exactly once, and is nobody's start", () => {
    expect(() => campaign({ r: "", b: "", h: "| hive-city", i: "| hive-city" }, TWO)).toThrow("one-hive");
    expect(() => campaign({ r: "| hive-city", b: "" }, TWO)).toThrow("start-in-hive");
  });
});
