import { describe, expect, test } from "vitest";
import { seededRandom } from "../engine/random.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { CLOSE, END, lock, pass, place, streetRecord, win } from "../rules/vogen/testing/street.ts";
import { correctable } from "./testing/amending.ts";
import { atWar, record } from "./testing/club.ts";

const demo = () => correctable(RULE_SETS.get("vogen").demo(seededRandom("demo"), "en"));
const firstPin = async (game) => (await game.log()).find(({ action }) => action.type === "place");
const LOSSES = [
  ["becomes a pass", (action) => pass(action.player), 1],
  ["is dropped, and every later round with it", () => null, 70],
];

describe("striking an amendment out", () => {
  test.each(LOSSES)(
    "restores the game exactly, and can itself be struck out, where a pin %s",
    async (_how, instead, lost) => {
      const game = await demo();
      const before = await game.whole();
      const { seq, action } = await firstPin(game);
      const amendment = await game.amend(seq, instead(action));
      const amended = await game.whole();
      expect(amended.actions.length).toBeLessThan(before.actions.length - lost);

      const preview = await game.preview(amendment);
      expect(preview).toMatchObject({ before: amended.position, after: before.position, mayFall: 0 });
      expect(preview.effects.filter(({ returns }) => returns)).toHaveLength(
        before.actions.length - amended.actions.length,
      );
      const undoing = await game.amend(amendment);
      expect(await game.whole()).toEqual(before);
      expect((await game.as("organiser", `POST /log/${amendment}/preview`, { action: null })).brief).toBe(
        "409 not-standing",
      );
      await game.amend(undoing);
      expect(await game.whole()).toEqual(amended);
      await game.expectToReplay();
    },
  );

  test.each(LOSSES)("is what changing the action back does, where a pin %s", async (_how, instead) => {
    const game = await demo();
    const before = await game.whole();
    const { seq, action } = await firstPin(game);
    await game.amend(seq, instead(action));
    await game.amend(seq, action);
    expect(await game.whole()).toEqual(before);
  });

  test("puts back the server's dice where the organiser had typed others", async () => {
    const game = await correctable(atWar());
    await game.play(lock("red", "a"));
    const second = await game.play(lock("blue", "a"));
    await game.play(win("a", "red"), win("gibbet-hill", "red"), END);
    const before = await game.whole();
    const others = before.actions[second - 1].dice.map((face) => (face % 6) + 1);
    await game.amend(await game.amend(second, { ...lock("blue", "a"), dice: others }));
    expect(await game.whole()).toEqual(before);
    await game.expectToReplay();
  });

  test("brings back the round's disputed result and its check-ins", async () => {
    const game = await correctable(record({ actions: [CLOSE, END, place("red", "a"), CLOSE] }));
    await game.as("red", "POST /arrivals/red");
    const { proposal } = (await game.act("red", win("a", "red"))).body;
    await game.as("blue", `POST /proposals/${proposal}/dispute`, { reason: "I won" });
    const { club } = await game.now();
    const amendment = await game.amend(2);
    expect((await game.now()).club).toMatchObject({ proposals: [], arrivals: [] });
    await game.amend(amendment);
    expect((await game.now()).club).toEqual(club);
  });

  test("leaves a later amendment in force", async () => {
    const game = await correctable(
      record({ actions: [place("red", "a"), place("green", "b"), CLOSE, win("a", "red")] }),
    );
    const first = await game.amend(1, pass("red"));
    await game.amend(2, pass("green"));
    await game.amend(first);
    expect((await game.whole()).actions).toEqual([place("red", "a"), pass("green"), CLOSE, win("a", "red")]);
  });
});

describe("a fallen action", () => {
  const street = "a@red b@blue c d@green";
  test("comes back when another amendment makes it legal again", async () => {
    const actions = [place("red", "b"), CLOSE, win("b", "red"), END, place("red", "c"), CLOSE, END];
    const game = await correctable(streetRecord(street, { actions }));
    await game.amend(4);
    expect((await game.now()).position.round).toBe(1);
    await game.amend(4, { ...END, final: false });
    expect((await game.now()).position).toMatchObject({ round: 3, territories: { c: { pins: ["red"] } } });
  });

  test("stays away if it was dropped or taken back", async () => {
    const game = await correctable(record({ actions: [pass("green"), place("red", "a")] }));
    await game.amend(2);
    const { version } = (await game.act("blue", pass("blue"))).body;
    await game.as("blue", `POST /log/${version}/take-back`);
    await game.amend(1, place("green", "b"));
    expect((await game.whole()).actions).toEqual([place("green", "b")]);
  });
});

describe("a result belongs to the people who played it", () => {
  const actions = [place("red", "b"), CLOSE, win("b", "red"), END, place("green", "b"), CLOSE, win("b", "green"), END];
  const start = () => correctable(streetRecord("a@red b@blue c@green", { actions }));

  test("so it falls when its battle has other sides", async () => {
    const game = await start();
    const { effects, undoesGames } = await game.preview(3, win("b", "blue"));
    const { now, refusal } = effects.find(({ was }) => was.seq === 7);
    expect([now, refusal.code, undoesGames]).toEqual([undefined, "other-players", true]);
    await game.amend(3, win("b", "blue"));
    expect((await game.now()).position).toMatchObject({ round: 2, battles: [{ defender: "blue", decided: false }] });
  });

  test("and the game that is then played takes its place, bringing back what followed", async () => {
    const game = await start();
    await game.amend(3, win("b", "blue"));
    await game.amend(7, win("b", "green"));
    expect((await game.now()).position).toMatchObject({ round: 3, territories: { b: { pins: ["green"] } } });
    await game.expectToReplay();
  });
});

test("a preview that stops at a roll counts all that may fall, and shows no map beyond it", async () => {
  const game = await correctable(atWar());
  await game.play(lock("red", "a"));
  const seq = await game.play(win("a", "red"));
  await game.play(win("gibbet-hill", "red"), END, CLOSE, END);
  const preview = await game.preview(seq, lock("blue", "a"));
  expect(preview).toMatchObject({ effects: [], needsRoll: true, mayFall: 4, undoesGames: true });
  expect([preview.after, preview.then.after]).toEqual([undefined, undefined]);
});
