import { createHash, createHmac } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parseRecord } from "../record/record.ts";
import { hashOfSecret } from "../engine/secret-dice.ts";
import { parseHashes, verify } from "../record/verify.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { FINAL, win } from "../rules/vogen/testing/street.ts";
import { atWar, serve } from "./testing/club.ts";

const lock = (player, battle = "a") => ({ type: "lock-list", player, battle });
const sealsOf = async (game) => (await game.as("spectator", "GET /dice")).body.seals;
const exportOf = async (game) => (await game.as("spectator", "GET /record")).body;
const check = (record, saved) => verify(parseRecord(record, RULE_SETS), saved);
const faultsOf = (record, saved) => check(record, saved).faults.map(({ code }) => code);

async function endRound(game, end = { type: "end-round" }) {
  for (const { id, defender, decided } of (await game.now()).position.battles)
    if (!decided) await game.act("organiser", win(id, defender));
  expect((await game.act("organiser", end)).status).toBe(200);
}

/** A game in which the server has just rolled a mission. */
async function rolled() {
  const club = await serve();
  const game = await club.create(atWar());
  const [{ hash }] = await sealsOf(game);
  for (const player of ["red", "blue"]) await game.act(player, lock(player));
  return { club, game, hash };
}

test("a round's hash is there before its first roll, and its secret only after its end", async () => {
  const { game, hash } = await rolled();
  expect((await exportOf(game)).seals).toEqual([{ round: 1, after: 0, hash }]);
  expect(check(await exportOf(game))).toMatchObject({
    proved: 0,
    faults: [],
    unproved: [{ why: "unrevealed" }, { why: "unrevealed" }],
  });
  await endRound(game);
  expect((await sealsOf(game)).map(({ secret }) => secret !== undefined)).toEqual([true, false]);
  expect(check(await exportOf(game), [hash])).toMatchObject({
    proved: 2,
    faults: [],
    unproved: [],
    vouched: [{ round: 1 }],
  });
});

test("the campaign's end reveals the last secret, from which another program gets the same faces", async () => {
  const { game, hash } = await rolled();
  const [{ key, faces }] = (await game.log()).at(-1).dice;
  await endRound(game, FINAL);
  const secret = Buffer.from((await sealsOf(game))[0].secret, "hex");
  const byte = createHmac("sha256", secret)
    .update(`${key}#0`)
    .digest()
    .find((each) => each < 252);
  expect([createHash("sha256").update(secret).digest("hex"), [(byte % 6) + 1]]).toEqual([hash, faces]);
});

describe("a record fails", () => {
  async function finished() {
    const { game, hash } = await rolled();
    await endRound(game);
    const record = await exportOf(game);
    return {
      record,
      hash,
      action: record.actions.find(({ dice }) => dice),
      roll: record.log.find(({ dice }) => dice.length).dice[0],
    };
  }
  // Within a pair of faces the mission is the same, so only the secret can tell.
  const twin = (face) => (face % 2 ? face + 1 : face - 1);

  test("when one die is changed in its actions, its log, or both", async () => {
    const { record, action, roll } = await finished();
    const face = action.dice[0];
    const faultsWith = (inActions, inLog) => (([action.dice[0], roll.faces[0]] = [inActions, inLog]), faultsOf(record));
    expect(faultsWith(twin(face), face)).toEqual(["verify.parted"]);
    expect(faultsWith(face, twin(face))).toEqual(["verify.parted", "verify.wrong-faces"]);
    expect(faultsWith(twin(face), twin(face))).toEqual(["verify.wrong-faces"]);
  });

  test("when a roll is given another key, or a round another secret", async () => {
    const { record, roll, hash } = await finished();
    const forged = { ...record, seals: [{ ...record.seals[0], secret: "0".repeat(64) }] };
    expect(faultsOf(forged)).toContain("verify.wrong-secret");
    forged.seals[0].hash = hashOfSecret(forged.seals[0].secret);
    expect(faultsOf(forged, [hash])).toContain("verify.hash-missing");
    expect(faultsOf({ ...record, seals: [record.seals[0], forged.seals[0]] }, [hash])).toContain("verify.other-secret");
    roll.key = "1/mission/elsewhere/1";
    expect(faultsOf(record)).toContain("verify.wrong-key");
  });
});

test("after going back to a revealed round, old rolls stay and new ones use the secret still unrevealed", async () => {
  const { game } = await rolled();
  const { seq, dice } = (await game.log()).at(-1);
  await endRound(game);
  await game.as("organiser", `POST /log/${seq + 1}/amend`, { action: null, reason: "Not played" });
  await game.as("organiser", `POST /log/${seq + 2}/amend`, { action: null, reason: "Not played" });
  await game.as("organiser", `POST /log/${seq}/amend`, { action: null, reason: "Too early" });
  await game.act("blue", lock("blue"));
  expect((await game.log()).at(-1).dice).toEqual(dice);
  for (const player of ["red", "blue"]) await game.act(player, lock(player, "gibbet-hill"));
  expect(check(await exportOf(game))).toMatchObject({
    proved: 2,
    faults: [],
    unproved: [{ why: "unrevealed" }, { why: "unrevealed" }],
  });
  await endRound(game, FINAL);
  expect(check(await exportOf(game))).toMatchObject({ proved: 4, faults: [], unproved: [] });
});

test("an imported game can still prove the rolls that it came with", async () => {
  const { club, game } = await rolled();
  await endRound(game);
  const copy = await club.create(await exportOf(game));
  await copy.act("organiser", { type: "close-orders" });
  expect(check(await exportOf(copy))).toMatchObject({ proved: 2, faults: [] });
  expect((await sealsOf(copy)).map(({ round }) => round)).toEqual([1, 2, 2]);
});

test("a hash saved before an import in mid-round does not make the later rolls look forged", async () => {
  const { club, game, hash } = await rolled();
  const copy = await club.create(await exportOf(game));
  for (const player of ["red", "blue"]) await copy.act(player, lock(player, "gibbet-hill"));
  await endRound(copy);
  const { faults, unproved } = check(await exportOf(copy), [hash]);
  expect([faults, unproved.at(-1).why]).toEqual([[], "restored"]);
});

test("with table dice a player types their own, which are listed as not proved", async () => {
  const game = await (await serve()).create(atWar());
  await game.act("red", lock("red"));
  expect((await game.as("red", "PUT /dice", { tableDice: true })).status).toBe(403);
  await game.as("organiser", "PUT /dice", { tableDice: true });
  expect((await game.act("blue", { ...lock("blue"), dice: [5] })).body.error.dice).toEqual({
    need: 2,
    have: 1,
    purpose: "deployment",
  });
  await game.act("blue", { ...lock("blue"), dice: [5, 1] });
  expect(check(await exportOf(game)).unproved.map(({ why, roll }) => [why, ...roll.faces])).toEqual([
    ["table", 5],
    ["table", 1],
  ]);
});

test("saved hashes are read however a chat wrapped them", () => {
  const hash = "ab".repeat(32);
  expect(parseHashes(` ${hash.slice(0, 20).toUpperCase()}\n${hash.slice(20)}, ${hash}`)).toEqual([hash, hash]);
  expect(parseHashes(hash.slice(1))).toBeUndefined();
});
