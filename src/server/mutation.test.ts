import { expect, test } from "vitest";
import { pick, seededRandom } from "../engine/random.ts";
import { sampleExport, sampleRecord } from "../record/testing/sample.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { win } from "../rules/vogen/testing/street.ts";
import { HOST_KEY, serve } from "./testing/club.ts";

const ODD = [undefined, null, true, false, 0, -1, 1, 2, 1.5, 1e300, "", "x", "__proto__", "constructor", [], {}, [[]]];

function* slotsOf(data) {
  for (const [key, value] of Object.entries(data)) {
    yield [data, key];
    if (typeof value === "object" && value !== null) yield* slotsOf(value);
  }
}

/** Drops or replaces one part, most often with what stands elsewhere in a like place, since that gets furthest. */
function mutate(data, random) {
  const slots = [...slotsOf(data)];
  const [parent, key] = pick(slots, random);
  const kindOf = (value) => (["red", "blue", "green"].includes(value) ? "player" : undefined);
  const like = slots.filter(([other, name]) => (kindOf(other[name]) ?? name) === (kindOf(parent[key]) ?? key));
  const [other, name] = pick(like, random);
  const flipped = typeof parent[key] === "boolean" ? !parent[key] : other[name];
  const value = structuredClone(random(3) === 0 ? pick(ODD, random) : flipped);
  if (value === undefined && Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = value;
}

function expectClear({ status, body }, allowed, sent) {
  expect(allowed, JSON.stringify(sent)).toContain(status);
  // A message that could not be worded shows its bare code.
  if (body.error) expect(body.error.message).not.toMatch(/\b(problem|refusal|error)\.[a-z]|undefined/);
}

async function playOn(game, random, sent) {
  const rules = RULE_SETS.get("vogen");
  const { setup } = (await game.as("spectator", "GET /about")).body;
  for (let step = 0; step < 6; step += 1) {
    const view = rules.parsePosition(setup, (await game.now()).position);
    const { players } = pick(rules.tasks(view), random) ?? { players: [] };
    const action = pick(rules.candidates(view, pick(players, random)), random);
    if (action) expectClear(await game.act("organiser", action), [200], sent);
  }
  expect((await game.log()).flatMap(({ facts }) => facts).length).toBeGreaterThan(0);
  expectClear(await game.as("spectator", "GET /record"), [200], sent);
}

test.each([
  ["record", sampleRecord, (record) => record],
  ["pack", sampleExport, ({ pack }) => pack],
  ["log", sampleExport, ({ log }) => log.map(({ facts }) => facts)],
  ["entry", sampleExport, ({ log }) => log],
])("an edited %s gives a clear error, or a game that can be read and played on", async (part, sample, partOf) => {
  const { ask, join } = await serve();
  const random = seededRandom(part);
  const original = JSON.stringify(sample());
  const statuses = new Set();
  for (let run = 0; run < 100; run += 1) {
    const record = JSON.parse(original);
    record.log?.splice(5 + random(8));
    for (let edits = 1 + random(2); edits > 0; edits -= 1) mutate(partOf(record), random);
    const answer = await ask("POST /api/games", HOST_KEY, record);
    expectClear(answer, [201, 400, 409], partOf(record));
    statuses.add(answer.status);
    if (answer.status === 201) await playOn(join(answer.body), random, partOf(record));
  }
  expect([...statuses]).toEqual(expect.arrayContaining([201, 400]));
});

test("an edited action gives a result or a clear error", async () => {
  const { create } = await serve();
  const random = seededRandom("action");
  const { actions, ...opening } = sampleRecord();
  for (const [index, action] of [...actions, win("angel-square", "red")].entries()) {
    const game = await create({ ...opening, actions: actions.slice(0, index) });
    for (let run = 0; run < 30; run += 1) {
      const sent = { action: { ...structuredClone(action), round: index < 10 ? 1 : 2 } };
      mutate(sent, random);
      const answer = await game.act(pick(["organiser", "red", "blue"], random), JSON.stringify(sent.action));
      expectClear(answer, [200, 202, 400, 403, 409], sent);
    }
  }
});
