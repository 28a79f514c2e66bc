import { expect, test } from "vitest";
import { pick } from "../../../engine/random.ts";
import { SPEAKERS } from "../../../messages/speakers.ts";
import { table } from "../../testing/play.ts";
import { candidates } from "../candidates.ts";
import { CLUB_TERMS, HOUSE_RULES } from "../house-rules.ts";
import { needsToShoot } from "../needs.ts";
import { markersOf } from "../position.ts";
import { figureOf, openSkirmish } from "../skirmish.ts";
import { randomSkirmish } from "../testing/random-skirmish.ts";
import { LASGUN } from "../testing/skirmish.ts";
import { choicesFor, supportersOf, turnPrompts } from "./prompts.ts";
import { objection, startTracker, track } from "./track.ts";

/** What players at a real table would tell the tracker, having watched the referee's action. */
function eventsOf({ action, facts }, player) {
  const all = (type) => facts.filter((fact) => fact.type === type);
  const has = (type) => all(type).length > 0;
  const engages = all("assaulted").map(({ target }) => target);
  const seenIn = (some) => some.filter(({ cause }) => cause === "seen").map(({ figure }) => figure);
  const outcome = has("spot-failed") ? "unspotted" : has("put-out") ? "out" : "survived";
  const told = {
    ...action,
    outcome,
    engages,
    winner: all("initiative-won")[0]?.player,
    interrupted: has("move-interrupted"),
  };
  if (action.type !== "fire-suppression") return [{ ...told, revealed: seenIn(facts) }];
  const shot = facts.findIndex((fact) => "face" in fact);
  const arrival = { type: "hold-fire", player, engages, revealed: seenIn(facts.slice(shot)) };
  return [
    { ...told, revealed: seenIn(facts.slice(0, shot)) },
    ...(has("move-ended") && outcome !== "out" ? [arrival] : []),
  ];
}

function summaryOf({ round, phase, first, active, done, interruption, winners, figures }) {
  return { round, phase, first, active, done, interruption, winners, figures: figures.map(markersOf) };
}

test("the tracker keeps the same turn and markers as the referee, and prompts every house rule in words", () => {
  const prompts = new Map();
  for (let seed = 0; seed < 25; seed += 1) {
    const { record, random } = randomSkirmish(seed);
    const played = table(record);
    let tracker = openSkirmish(played.game.setup, played.game.setup.players);
    while (tracker.phase !== "over") {
      const player = tracker.active ?? undefined;
      const action = pick(candidates(played.view, player), random);
      const choices = action.figure === undefined ? [] : choicesFor(tracker, action.figure);
      for (const each of [...turnPrompts(tracker), ...choices.flatMap((choice) => choice.prompts)])
        prompts.set(each.code, each);
      played.play({ ...action, dice: Array.from({ length: 40 }, () => random(6) + 1) });
      for (const event of eventsOf(played.log.at(-1), player)) {
        expect(objection(tracker, event)).toBeUndefined();
        tracker = JSON.parse(JSON.stringify(track(tracker, event).tracker));
      }
      expect(summaryOf(tracker)).toEqual(summaryOf(played.view));
    }
  }
  const given = [...prompts.values()];
  expect(HOUSE_RULES.filter((rule) => !given.some((each) => each.rule === rule))).toEqual([]);
  for (const speaker of Object.values(SPEAKERS))
    expect(given.filter((each) => speaker.say(each) === each.code)).toEqual([]);
});

const card = (gun = LASGUN) => ({ grit: 4, fv: 0, sv: 0, speed: 1, armour: 5, gun });
const fresh = startTracker(CLUB_TERMS, [
  { id: "red", figures: [card(), card(), card({ ...LASGUN, bonus: 2 })] },
  { id: "blue", figures: [card(), card()] },
]);
const after = (...events) => events.reduce((tracker, event) => track(tracker, event).tracker, fresh);
const jump = (phase, round = 1) => ({ type: "set-turn", round, phase, player: "red" });
const mark = (figure, markers) => ({ type: "set-markers", figure, markers });

test("a shot can be worked out before the turn has begun, from markers set by hand", () => {
  const tracker = after(mark("b1", { hidden: true }), mark("a1", { moved: true }));
  const needs = (given) => needsToShoot(tracker, figureOf(tracker, "a1"), figureOf(tracker, "b1"), given).hit.total;
  expect([needs(), needs({ hidden: false, cover: 2 })]).toEqual([6, 7]);
  expect(supportersOf(tracker, "a1").map(({ refusal }) => refusal?.code)).toEqual([undefined, "guns-differ"]);
});

test("an action out of turn draws an objection, and is still taken", () => {
  const shot = { type: "shoot", figure: "a1", target: "b1", outcome: "out" };
  expect(objection(fresh, shot).code).toBe("not-this-phase");
  expect([figureOf(after(shot), "b1").out, after(shot).phase]).toEqual([true, "initiative"]);
});

test("the cautious distance is prompted, and so is a new target after a failed spot", () => {
  const cautious = choicesFor(after(jump("movement")), "a1").find(({ intent }) => intent.cautious);
  expect(cautious.prompts[0]).toMatchObject({ values: { inches: 4 }, rule: "cautiousMove" });
  const failed = after(jump("shooting"), mark("b1", { hidden: true }), {
    type: "shoot",
    figure: "a1",
    target: "b1",
    outcome: "unspotted",
  });
  expect(turnPrompts(failed).slice(-2)).toMatchObject([
    { code: "iten.prompt.new-target", source: "club", values: { figure: "a1", target: "b1" } },
    { code: "iten.prompt.not-again", source: "ruling" },
  ]);
});

test("an engagement set by hand holds both ways, and ends when one side is marked out", () => {
  const engage = mark("a1", { engagedWith: ["b1"] });
  expect(figureOf(after(engage), "b1").engagedWith).toEqual(["a1"]);
  expect(figureOf(after(engage, mark("a1", { out: true })), "b1").engagedWith).toEqual([]);
});

test("a correction that leaves a player nobody to act with passes the turn", () => {
  expect(after(jump("shooting"), ...["a1", "a2", "a3"].map((id) => mark(id, { acted: true }))).active).toBe("blue");
});

test("jumping to another turn clears the markers that last a turn, and keeps the rest", () => {
  const tracker = after(mark("a1", { moved: true, ran: true, hidden: true, suppressing: true }), jump("shooting", 3));
  expect(figureOf(tracker, "a1")).toMatchObject({ moved: false, ran: false, hidden: true, suppressing: true });
});

test("unticking a last casualty lets the game go on where it stopped", () => {
  const wipe = [jump("shooting", 2), mark("b1", { out: true }), mark("b2", { out: true })];
  const shot = [...wipe.slice(0, -1), { type: "shoot", figure: "a1", target: "b2", outcome: "out" }];
  const untick = mark("b2", { out: false });
  expect(after(...wipe, mark("a1", { hidden: true }))).toMatchObject({ phase: "over", winners: ["red"] });
  expect(after(...wipe, untick)).toMatchObject({ round: 2, phase: "shooting", active: "red", winners: [] });
  expect(after(...shot, mark("a2", { ran: true }), untick)).toMatchObject({ phase: "shooting", active: "blue" });
  expect(after(...wipe.slice(1), untick)).toMatchObject({ phase: "initiative", active: null, winners: [] });
});

test("a casualty put right after the last turn changes who has won", () => {
  const done = ["red", "blue"].map((player) => ({ type: "done", player }));
  const played = [jump("shooting", CLUB_TERMS.options.turns), mark("b1", { out: true }), ...done];
  expect(after(...played)).toMatchObject({ phase: "over", winners: ["red"] });
  expect(after(...played, mark("b1", { out: false }))).toMatchObject({ phase: "over", winners: ["red", "blue"] });
});
