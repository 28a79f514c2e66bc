import { describe, expect, test } from "vitest";
import { snapshotOf } from "../../club/game.ts";
import { viewOf } from "../../engine/game.ts";
import { makeRecord, parseRecord } from "../../record/record.ts";
import { firstParting, foldImportedLog, replay } from "../../record/replay.ts";
import { REFEREE } from "../../engine/seat.ts";
import { RULE_SETS } from "../registry.ts";
import { table } from "../testing/play.ts";
import { ghosts } from "./index.ts";
import { campaign, CLOSE_ORDERS, plan, quietRound } from "./testing/campaign.ts";

const as = (player) => ({ role: "player", player });
const ORGANISER = { role: "organiser" };
const OTHERS = [ORGANISER, { role: "spectator" }, as("blue"), as("green")];
const begin = (options) =>
  campaign({ r: "x y", x: "b", y: "", b: "", g: "" }, { red: "r", blue: "b", green: "g" }, { options });
const exported = ({ game, log }, viewer) => JSON.parse(JSON.stringify(makeRecord(game, log, viewer)));
const seen = (played, viewer) => [
  viewOf(played.game, viewer),
  snapshotOf(played.game, viewer),
  exported(played, viewer),
];

test.each(OTHERS)("two different plans look exactly alike to %o", (viewer) => {
  const after = (secret) => seen(begin().play(secret, plan("blue", "b x")), viewer);
  expect(after(plan("red", "r x b", 1))).toEqual(after(plan("red", "r y")));
});

test("a plan shows to its player and the referee, and to all with open plans", () => {
  const shown = (viewer, options) => exported(begin(options).play(plan("red", "r y")), viewer).actions;
  for (const actions of [shown(as("red")), shown(REFEREE), shown(ORGANISER, { openPlans: true })]) {
    expect(actions).toEqual([plan("red", "r y")]);
  }
  expect(shown(ORGANISER)).toEqual([{ type: "plan", player: "red", sealed: true }]);
});

test("plans are unsealed when orders close, and stay so in later rounds", () => {
  expect(exported(begin().play(plan("red", "r y"), CLOSE_ORDERS), ORGANISER).actions[0].steps).toEqual(["y"]);
  const { actions } = exported(quietRound(begin(), plan("red", "r y")).play(plan("red", "r x")), ORGANISER);
  expect([actions[0].steps, actions.at(-1).steps]).toEqual([["y"], undefined]);
});

describe("an export with a sealed plan", () => {
  const original = () => begin().play(plan("red", "r y"), plan("blue", "b x"));
  const imported = () => {
    const record = exported(original(), as("blue"));
    return table(record).play(...record.actions);
  };
  const asked = ({ game }, viewer) => ghosts.tasks(viewOf(game, viewer)).map(({ code, players }) => [code, ...players]);

  test.each(OTHERS)("replays and imports to what %o saw", (viewer) => {
    const record = parseRecord(exported(original(), viewer), RULE_SETS);
    const { position } = snapshotOf(original().game, viewer);
    expect(firstParting(record)).toBeUndefined();
    expect(snapshotOf([...replay(record, "")].at(-1).game, REFEREE).position).toEqual(position);
    expect(snapshotOf(foldImportedLog(record, record.log), viewer).position).toEqual(position);
  });

  test("asks that player to plan again, and waits for them", () => {
    const game = imported();
    expect(asked(game, as("red"))).toContainEqual(["ghosts.task.plan-again", "red"]);
    expect(asked(game.play(plan("green", "g")), ORGANISER)).toEqual([["ghosts.task.plan-again", "red"]]);
    expect(game.play(plan("red", "r y")).position.phase).toBe("battles");
  });

  test("says that the plan was lost if orders are closed without it", () => {
    expect(imported().play(CLOSE_ORDERS).log.at(-1).facts[0]).toMatchObject({
      missed: ["red", "green"],
      lost: ["red"],
    });
  });
});

test("an imported log that plans through an unknown sector is refused", () => {
  const given = exported(begin().play(plan("red", "r y")), REFEREE);
  given.log[0].facts[0].steps = ["nowhere"];
  const record = parseRecord(given, RULE_SETS);
  expect(() => foldImportedLog(record, record.log)).toThrow("not-in-game");
});
