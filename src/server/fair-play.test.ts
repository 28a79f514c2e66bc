import { describe, expect, test } from "vitest";
import { lock } from "../rules/vogen/testing/street.ts";
import { botClub } from "./bots/testing/bot-club.ts";
import { correctable } from "./testing/amending.ts";
import { atWar } from "./testing/club.ts";

const plan = (player, from, ...steps) => ({ type: "plan", player, from, steps });
const CLOSE_ORDERS = { type: "close-orders" };
const ROUND_ONE = [
  plan("red", "r", "x"),
  CLOSE_ORDERS,
  { type: "close-battles", dice: [6, 4, 2] },
  { type: "end-round" },
];
const island = (actions) => ({
  format: "warroom/1",
  rules: "ghosts",
  map: {
    territories: [
      ...Object.entries({ r: ["x"], x: ["y"], y: [], b: ["z"], z: [], g: [] }).map(([id, neighbours]) => ({
        id,
        neighbours,
      })),
      { id: "hive", neighbours: [], features: ["hive-city"] },
    ],
  },
  players: ["red", "blue", "green"].map((id) => ({ id, faction: "orks", start: id[0] })),
  actions,
});
const planned = async (game) => (await game.now()).position.planned;

describe("plans that have been shown", () => {
  const shown = () => correctable(island([plan("red", "r", "x"), plan("blue", "b", "z"), CLOSE_ORDERS]));

  test("go when orders are opened again, stay readable, and come back with an undo", async () => {
    const game = await shown();
    const before = await game.whole();
    const { effects } = await game.preview(3);
    expect(effects.map(({ was, refusal }) => [was.seq, refusal?.code])).toEqual([
      [3, undefined],
      [1, "plan-shown"],
      [2, "plan-shown"],
    ]);
    const amendment = await game.amend(3);
    expect([await planned(game), (await game.log())[0].action]).toEqual([[], plan("red", "r", "x")]);
    await game.act("green", plan("green", "g"));
    expect((await game.log()).at(-1).action).toEqual({ type: "plan", player: "green", sealed: true });
    await game.amend(amendment);
    expect(await game.whole()).toEqual(before);
  });

  test("stand when the organiser enters the missing one instead", async () => {
    const game = await shown();
    await game.amend(3, plan("green", "g"));
    expect((await game.whole()).actions).toHaveLength(3);
  });

  test("cannot be taken back, even where only bots have answered", async () => {
    const game = await (await botClub()).create(island([]));
    const { version } = (await game.act("red", plan("red", "r", "x"))).body;
    for (const seat of ["blue", "green"]) await game.as("organiser", `PUT /bots/${seat}`, {});
    expect((await game.now()).position.phase).toBe("battles");
    expect((await game.as("red", `POST /log/${version}/take-back`)).brief).toBe("409 take-back-revealed");
  });
});

describe("sealed plans", () => {
  const sealed = (from) => correctable(island([...ROUND_ONE, plan("red", from), plan("blue", "b")]));

  test("all go when the map changes, so that an amendment tells nothing of where they start", async () => {
    const seen = async (from) => {
      const game = await sealed(from);
      const preview = await game.preview(1, plan("red", "r"));
      await game.amend(1, plan("red", "r"));
      return [preview, (await game.log()).map(({ at, ...entry }) => entry), await planned(game)];
    };
    const fromGained = await seen("x");
    expect(fromGained).toEqual(await seen("r"));
    expect(fromGained.at(-1)).toEqual([]);
  });

  test("all stay when it does not", async () => {
    const game = await sealed("x");
    await game.amend(1, { ...plan("red", "r", "x"), reserve: 1 });
    expect(await planned(game)).toEqual(["red", "blue"]);
  });

  test("come back, still sealed, when the amendment is struck out", async () => {
    const game = await sealed("x");
    const before = await game.whole();
    await game.amend(await game.amend(1, plan("red", "r")));
    expect(await game.whole()).toEqual(before);
  });
});

describe("lists that have been shown", () => {
  async function shown() {
    const game = await correctable(atWar());
    const handIn = (player, text) => game.as(player, "POST /lists", { round: 1, match: "a", player, text });
    for (const player of ["red", "blue"]) await handIn(player, "Boyz - 90");
    const locks = [await game.play(lock("red", "a")), await game.play(lock("blue", "a"))];
    const locked = async () =>
      Object.values((await game.now()).position.battles.find(({ id }) => id === "a").sides).map((side) => side.locked);
    const states = async () => (await game.as("green", "GET /lists")).body.lists.map(({ state }) => state);
    return { ...game, handIn, locks, locked, states };
  }
  const bonus = { type: "overrule", change: { what: "bonus", battle: "a", player: "red", points: 1 }, reason: "Mine" };
  const UNLOCKINGS = [
    ["dropping the first lock", (game) => game.amend(game.locks[0])],
    ["dropping the second lock", (game) => game.amend(game.locks[1])],
    ["a bonus", (game) => game.play(bonus)],
  ];

  test.each(UNLOCKINGS)("are both unlocked by %s, and only a new one is sealed", async (_how, unlock) => {
    const game = await shown();
    await unlock(game);
    expect([await game.locked(), await game.states()]).toEqual([
      [false, false],
      ["open", "open"],
    ]);
    await game.handIn("red", "Nobz - 120");
    expect(await game.states()).toEqual(["sealed", "open"]);
  });

  test.each(UNLOCKINGS)("are locked again by undoing %s, unless one was changed meanwhile", async (_how, unlock) => {
    const game = await shown();
    await game.amend(await unlock(game));
    expect(await game.locked()).toEqual([true, true]);
    const again = await unlock(game);
    await game.handIn("red", "Nobz - 120");
    await game.amend(again);
    expect([await game.locked(), await game.states()]).toEqual([
      [false, false],
      ["sealed", "open"],
    ]);
  });
});
