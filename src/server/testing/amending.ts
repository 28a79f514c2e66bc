import { expect } from "vitest";
import { parseRecord } from "../../record/record.ts";
import { verify } from "../../record/verify.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { serve } from "./club.ts";

/** A game with the organiser's ways to correct it. `play` and `amend` give the entry that they made. */
export async function correctable(record) {
  const club = await serve();
  const game = await club.create(record);
  async function ok(asking) {
    const { brief, body } = await asking;
    expect(brief).toBe("200");
    return body;
  }
  async function play(...actions) {
    for (const action of actions) await ok(game.act("organiser", action));
    return (await game.now()).version;
  }
  const preview = (seq, action = null) => ok(game.as("organiser", `POST /log/${seq}/preview`, { action }));
  const amend = async (seq, action = null) =>
    (await ok(game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" }))).version;
  const exported = () => ok(game.as("spectator", "GET /record"));
  const whole = async () => ({ position: (await game.now()).position, actions: (await exported()).actions });

  async function expectToReplay() {
    const [record, { position }] = [await exported(), await game.now()];
    for (const copy of [record, { ...record, log: undefined }])
      expect((await (await club.create(copy)).now()).position).toEqual(position);
    expect(verify(parseRecord(record, RULE_SETS)).faults).toEqual([]);
  }
  return { ...game, play, preview, amend, whole, expectToReplay };
}
