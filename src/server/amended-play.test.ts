import { expect, test, vi } from "vitest";
import { standingEntries } from "../engine/history.ts";
import { pick, seededRandom } from "../engine/random.ts";
import { parseRecord } from "../engine/record.ts";
import { verify } from "../engine/verify.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { serve } from "./testing/club.ts";

// The server's dice must be seeded too.
vi.mock("./tokens.ts", async (original) => ({ ...(await original()), newDiceSecret: () => "5".repeat(64) }));

const STEPS = 80;
const RECENT = 8;

async function amendAtRandom(game, random) {
  const { seq } = pick(standingEntries(await game.log()).slice(-RECENT), random);
  const { alternatives } = (await game.as("organiser", `GET /log/${seq}/alternatives`)).body;
  if (!alternatives) return false;
  const action = pick([null, ...alternatives.slice(0, 3).map((deed) => deed.action)], random);
  const preview = (await game.as("organiser", `POST /log/${seq}/preview`, { action })).body;
  expect((await game.as("organiser", `POST /log/${seq}/amend`, { action, reason: "A slip" })).brief).toBe("200");
  if (preview.needsRoll || preview.hasSealed) return true;
  const { revised, fell, returned = [] } = (await game.log()).at(-1).facts[0];
  expect(new Set([...revised.map(({ seq }) => seq), ...returned])).toEqual(
    new Set(preview.effects.flatMap(({ now }) => now?.seq ?? [])),
  );
  expect(fell).toEqual(preview.effects.filter(({ now }) => !now).map(({ was }) => was.seq));
  return true;
}

test.each([...RULE_SETS.keys()])(
  "%s, amended at random, does what each preview said, and still replays and verifies",
  async (id) => {
    const rules = RULE_SETS.get(id);
    const random = seededRandom(id);
    const club = await serve();
    const game = await club.create(rules.demo(random, "en"));
    const { setup } = (await game.as("organiser", "GET /about")).body;
    let amendments = 0;
    for (let step = 1; step <= STEPS; step += 1) {
      const view = rules.parsePosition(setup, (await game.now()).position);
      const task = pick(rules.tasks(view), random);
      if (!task || step % RECENT === 0) amendments += Number(await amendAtRandom(game, random));
      else
        expect((await game.act("organiser", pick(rules.candidates(view, task.players[0]), random))).brief).toBe("200");
    }
    expect(amendments).toBeGreaterThan(0);

    const exported = (await game.as("spectator", "GET /record")).body;
    const { position } = await game.now();
    for (const copy of [exported, { ...exported, log: undefined }])
      expect((await (await club.create(copy)).now()).position).toEqual(position);
    expect(verify(parseRecord(exported, RULE_SETS)).faults).toEqual([]);
  },
);
