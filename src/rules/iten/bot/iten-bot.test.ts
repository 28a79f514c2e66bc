import { expect, test } from "vitest";
import { randomDice, seededRandom } from "../../../engine/random.ts";
import { sightOf } from "../geometry/ground.ts";
import { iten } from "../index.ts";
import { needsToShoot } from "../needs.ts";
import { oddsOf } from "../odds/attack.ts";
import { asNumber } from "../odds/chance.ts";
import { largestTable } from "../testing/largest-table.ts";
import { randomSkirmish } from "../testing/random-skirmish.ts";
import { act, box, done, move, recordOf, RIFLE, trooper } from "../testing/skirmish.ts";
import { randomBot, botFor, thinkerFor } from "../../../bots/bot.ts";
import { itenBot } from "./index.ts";
import { chanceOfKill } from "./worth.ts";

const open = (record) => iten.start(iten.schemas.setup.parse(record));

function play(state, action, dice = randomDice(seededRandom(1))) {
  const facts = iten.decide(state, iten.schemas.action.parse(action), dice);
  expect(facts, JSON.stringify(action)).toBeInstanceOf(Array);
  return facts.reduce(iten.evolve, state);
}

/** Red goes first in every turn. */
function after(given, ...actions) {
  const dice = { roll: (_purpose, player) => [player === "red" ? 6 : 1] };
  const first = [{ type: "roll-initiative" }, { type: "choose-order", player: "red", first: true }];
  const all = [...first, ...actions.flatMap((action) => (action === "next turn" ? first : [action]))];
  return all.reduce((state, action) => play(state, action, dice), open(recordOf(given)));
}

const BOTH_DONE = [done("red"), done("blue")];
const choice = (state) => itenBot(state, state.active, seededRandom(1));

function playOut(state, botOf, random) {
  const actions = [];
  while (state.phase !== "over") {
    const player = state.active ?? state.players[0].id;
    actions.push(botOf(player)(state, player, random));
    state = play(state, actions.at(-1), randomDice(random));
  }
  return { state, actions };
}

test("its quick odds are the rules' exact ones", () => {
  const state = after({ red: [trooper("r", [1, 1])], blue: [trooper("b", [9, 9], { armour: 7, grit: 3 })] });
  const [shooter, target] = state.figures;
  for (const hidden of [false, true]) {
    for (let supporters = 0; supporters < 8; supporters += 1) {
      const exact = oddsOf(needsToShoot(state, shooter, target, { hidden, supporters })).out;
      const quick = chanceOfKill(needsToShoot(state, shooter, target, { hidden }), supporters);
      expect(quick).toBeCloseTo(asNumber(exact), 12);
    }
  }
});

test("it shoots at the target that is worth most by the odds, and not at the nearest", () => {
  const blue = [trooper("near", [5, 8], { armour: 7, grit: 2 }), trooper("soft", [9, 10], { sv: 5, fv: 5 })];
  expect(choice(after({ red: [trooper("r", [5, 5])], blue }, ...BOTH_DONE))).toEqual({
    type: "shoot",
    figure: "r",
    target: "soft",
  });
});

test("guns that cannot hit alone make a Torrent, and those that can shoot one by one", () => {
  const red = [1, 3, 5].map((x) => trooper(`r${x}`, [x, 5]));
  const against = (armour) => choice(after({ red, blue: [trooper("b", [3, 12], { armour })] }, ...BOTH_DONE));
  expect(against(9).support).toHaveLength(2);
  expect(against(4)).toEqual({ type: "shoot", figure: "r1", target: "b" });
});

test("it steps into cover from which it can still shoot", () => {
  const terrain = [box("ruin", [4, 6], [14, 9], { cover: 2 })];
  const state = after({ red: [trooper("r", [15, 8])], blue: [trooper("b", [12, 17])], terrain });
  const there = choice(state).path.at(-1);
  expect(sightOf(state.ground, [12, 17], there)).toEqual({ kind: "obscured", cover: 2 });
  expect(sightOf(state.ground, there, [12, 17]).kind).toBe("clear");
});

test("a fighter with no gun finds its way out of a dead end and into melee", () => {
  const terrain = [box("back", [10, 14], [26, 15]), box("west", [10, 6], [11, 15]), box("east", [25, 6], [26, 15])];
  const sides = {
    red: [trooper("r", [18, 12], { gun: undefined })],
    blue: [trooper("b", [18, 18], { gun: undefined })],
  };
  const idle = (state, player) => (state.phase === "choose" ? itenBot(state, player) : done(player));
  const botOf = (player) => (player === "red" ? itenBot : idle);
  const { actions } = playOut(after({ ...sides, terrain }), botOf, seededRandom(1));
  expect(actions).toContainEqual({ type: "strike", figure: "r", target: "b" });
});

test("a sniper in cover hides, unless hiding is not played", () => {
  const terrain = [box("wood", [2, 2], [8, 8], { cover: 1 })];
  const given = { red: [trooper("r", [5, 5], { gun: RIFLE })], blue: [trooper("b", [5, 20])], terrain };
  expect(choice(after(given))).toEqual(act("hide", "r"));
  expect(choice(after({ ...given, options: { hiding: false } })).type).not.toBe("hide");
});

const SPLIT = {
  red: [trooper("r", [14, 10])],
  blue: [trooper("b", [14, 20])],
  terrain: [box("wall", [0, 14], [16, 15])],
};

test("a gun with nothing to shoot at and nowhere to run to suppresses", () => {
  const terrain = [box("wall", [-1, 14], [37, 15])];
  expect(choice(after({ ...SPLIT, terrain, options: { turns: 1 } }, ...BOTH_DONE))).toEqual(act("suppress", "r"));
});

test("it answers an interrupt where its odds are best, and holds its fire when it cannot hit", () => {
  const interrupted = (armour) =>
    after(
      { ...SPLIT, blue: [trooper("b", [14, 20], { armour })] },
      ...[...BOTH_DONE, act("suppress", "r"), done("blue"), "next turn", done("red"), move("b", [19, 18])],
    );
  const shot = choice(interrupted(5));
  expect(shot).toMatchObject({ type: "fire-suppression", figure: "r" });
  expect(iten.check(interrupted(5), shot)).toBeUndefined();
  expect(choice(interrupted(12))).toEqual({ type: "hold-fire", player: "red" });
});

test("it has nothing to say out of its turn", () => {
  expect(itenBot(after(SPLIT), "blue", seededRandom(1))).toBeUndefined();
});

test.each(["good", "random"])("on the largest table the %s bot thinks in steps, to the same end", (kind) => {
  const opening = open(largestTable());
  for (const phase of ["movement", "shooting"]) {
    const state = { ...opening, phase, first: "red", active: "red" };
    const thinking = thinkerFor(iten, kind)(state, "red", seededRandom(1));
    let [steps, step] = [0, thinking.next()];
    for (; !step.done; step = thinking.next()) steps += 1;
    expect(steps).toBeGreaterThan(10);
    expect(step.value).toEqual(botFor(iten, kind)(state, "red", seededRandom(1)));
    expect(iten.check(state, step.value)).toBeUndefined();
  }
});

test("under any house rules it plays only legal actions to the end, and beats the random bot", () => {
  const GAMES = 40;
  const types = new Set();
  const won = Array.from({ length: GAMES }, (_, seed) => {
    const { record, random } = randomSkirmish(seed);
    const seat = record.players[seed % 2].id;
    const botOf = (player) => (player === seat ? itenBot : randomBot(iten));
    const { state, actions } = playOut(open(record), botOf, random);
    for (const { type } of actions) types.add(type);
    return state.winners.join() === seat;
  });
  expect(won.filter(Boolean).length).toBeGreaterThan(GAMES / 2);
  expect([...types]).toEqual(expect.arrayContaining(["fire-suppression", "strike", "hide"]));
});
