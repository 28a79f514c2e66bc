import { expect, test, vi } from "vitest";
import { amendmentIn, standingEntries } from "../engine/history.ts";
import { pick, seededRandom } from "../engine/random.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { correctable } from "./testing/amending.ts";

// The server's dice must be seeded too.
vi.mock("./tokens.ts", async (original) => ({ ...(await original()), newDiceSecret: () => "5".repeat(64) }));

const STEPS = 80;
const RECENT = 8;

async function amendAtRandom(game, random) {
  const { seq } = pick(standingEntries(await game.log()).slice(-RECENT * (1 + random(3))), random);
  const { alternatives } = (await game.as("organiser", `GET /log/${seq}/alternatives`)).body;
  if (!alternatives) return false;
  const action = pick([null, ...alternatives.slice(0, 3).map((deed) => deed.action)], random);
  const before = await game.whole();
  const { effects, mayFall, after } = await game.preview(seq, action);
  const amendment = await game.amend(seq, action);
  const { revised, fell, returned = [] } = amendmentIn((await game.log()).at(-1));
  const falling = effects.filter(({ now }) => !now).map(({ was }) => was.seq);
  expect(fell.length).toBeLessThanOrEqual(falling.length + mayFall);
  if (after) {
    const standing = new Set(effects.flatMap(({ now }) => now?.seq ?? []));
    expect([new Set([...revised.map(({ seq }) => seq), ...returned]), fell]).toEqual([standing, falling]);
    expect((await game.now()).position).toEqual(after);
  }
  if (random(2) === 0) {
    await game.amend(amendment);
    expect(await game.whole()).toEqual(before);
  }
  return true;
}

test.each([...RULE_SETS.keys()])(
  "%s, amended and restored at random, does what each preview said, and still replays and verifies",
  async (id) => {
    const rules = RULE_SETS.get(id);
    const random = seededRandom(id);
    const game = await correctable(rules.demo(random, "en"));
    const { setup } = (await game.as("organiser", "GET /about")).body;
    let amendments = 0;
    for (let step = 1; step <= STEPS; step += 1) {
      const view = rules.parsePosition(setup, (await game.now()).position);
      const task = pick(rules.tasks(view), random);
      if (!task || step % RECENT === 0) amendments += Number(await amendAtRandom(game, random));
      else await game.play(pick(rules.candidates(view, task.players[0]), random));
    }
    expect(amendments).toBeGreaterThan(0);
    await game.expectToReplay();
  },
);
