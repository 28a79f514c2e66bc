import { describe, expect, test } from "vitest";
import { CLOSE, FINAL, place } from "../../rules/vogen/testing/street.ts";
import { briefs, record, serve } from "../testing/club.ts";

const RED = { role: "player", player: "red" };
const STOPPED = "401 unknown-link";
const opens = (games, token) => briefs(games.map((game) => game.as(token, "GET")));
const replace = async (game, holder, who = "organiser") =>
  (await game.as(who, "POST /links", { ...holder, revokeOthers: true })).body.token;

/** Three chapters, of which the last is running. */
async function saga(last = record()) {
  const club = await serve();
  const chapters = [await club.create()];
  for (const next of [record(), last]) {
    const game = chapters.at(-1);
    for (const action of [CLOSE, FINAL]) await game.act("organiser", action);
    chapters.push(club.join((await game.as("organiser", "POST /next-chapter", next)).body));
  }
  return { club, chapters };
}

describe("across chapters", () => {
  test.each([
    ["red", RED, 0],
    ["red", RED, 2],
    ["organiser", { role: "organiser" }, 1],
    ["spectator", { role: "spectator" }, 2],
  ])("replacing %s's link ends every earlier one, and the new one opens them all", async (who, holder, from) => {
    const { chapters } = await saga();
    const token = await replace(chapters[from], holder);
    for (const game of chapters) {
      expect(await opens(chapters, game.tokenOf(who))).toEqual(Array(3).fill(STOPPED));
      const { facts } = (await game.as("blue", "GET /log")).body.log.at(-1);
      expect(facts).toEqual(["club/link-revoked", "club/link-made"].map((type) => ({ type, holder })));
    }
    expect(await opens(chapters, token)).toEqual(Array(3).fill("200"));
  });

  test("it reaches past a deleted chapter, and leaves an imported copy alone", async () => {
    const { club, chapters } = await saga();
    const [first, middle, last] = chapters;
    const copy = await club.create((await last.as("spectator", "GET /record")).body);
    await middle.as("organiser", "DELETE");
    await replace(copy, { role: "organiser" });
    expect(await opens([first, last], first.tokens.organiser)).toEqual(["200", "200"]);
    await last.as("host", "POST /organiser-link", { revokeOthers: true });
    expect((await first.as("organiser", "DELETE")).brief).toBe(STOPPED);
  });

  test("someone else who had the seat in an earlier chapter keeps their link to it", async () => {
    const { chapters } = await saga(record({ players: { red: { name: "Newcomer" } } }));
    const token = await replace(chapters[2], RED);
    expect(await opens(chapters, token)).toEqual([STOPPED, STOPPED, "200"]);
    expect(await opens(chapters, chapters[0].tokenOf("red"))).toEqual(["200", "200", STOPPED]);
  });

  test("revoking one link ends it everywhere, with the orders that it may have queued", async () => {
    const { chapters } = await saga();
    const [first, , last] = chapters;
    await last.as(first.tokenOf("blue"), "PUT /queue", { orders: [place("blue", "gibbet-hill")] });
    expect((await last.as("blue", "GET /queue")).body.orders).toHaveLength(1);
    const { id } = (await first.as("organiser", "GET /links")).body.links.find(
      ({ holder }) => holder.player === "blue",
    );
    await first.as("organiser", `DELETE /links/${id}`);
    expect(await opens(chapters, first.tokenOf("blue"))).toEqual(Array(3).fill(STOPPED));
    expect((await last.as("blue", "GET /queue")).body.orders).toEqual([]);
  });

  test("a hand-over ends the old link everywhere, and the new one opens this chapter only", async () => {
    const { chapters } = await saga();
    const { token } = (await chapters[2].act("organiser", { type: "hand-over", player: "red", name: "Kit" })).body;
    expect(await opens(chapters, chapters[0].tokenOf("red"))).toEqual(Array(3).fill(STOPPED));
    expect(await opens(chapters, token)).toEqual([STOPPED, STOPPED, "200"]);
  });
});

describe("a hand-over", () => {
  const HAND_OVER = { type: "hand-over", player: "blue", name: "Kit" };

  test("is one entry that ends the old links, orders, feeds, absences and bots", async () => {
    const club = await serve();
    const game = await club.create();
    await game.as("blue", "PUT /queue", { orders: [place("blue", "gibbet-hill")] });
    await game.as("blue", "PUT /bots/blue", { round: 2 });
    const feed = (await game.as("blue", "POST /calendar")).body.path;
    const before = (await game.as("organiser", "PUT /bots/blue")).body.version;
    const { version, club: after, token } = (await game.act("organiser", HAND_OVER)).body;
    expect([version, after.bots, after.away]).toEqual([before + 1, [], []]);
    expect(await opens([game], "blue")).toEqual([STOPPED]);
    expect((await club.ask(`GET ${feed}`)).status).toBe(404);
    expect((await game.as(token, "GET /queue")).body.orders).toEqual([]);
    const copy = await club.create((await game.as("spectator", "GET /record")).body);
    expect(await copy.now()).toEqual(await game.now());
  });

  test("gives the same link to a repeat, and ends nothing when it is refused", async () => {
    const game = await (await serve()).create();
    const refused = [game.act("blue", HAND_OVER), game.act("organiser", { ...HAND_OVER, name: "red" })];
    expect(await briefs(refused)).toEqual(["403 not-yours", "409 name-taken"]);
    expect(await opens([game], "blue")).toEqual(["200"]);
    const send = () => game.act("organiser", HAND_OVER, { "idempotency-key": "once" });
    const { body } = await send();
    expect((await send()).body).toEqual(body);
    expect(await opens([game], body.token)).toEqual(["200"]);
  });

  test("stays an end of the old link when it is struck out", async () => {
    const game = await (await serve()).create();
    const { version } = (await game.act("organiser", HAND_OVER)).body;
    const struck = await game.as("organiser", `POST /log/${version}/amend`, { action: null, reason: "Wrong seat" });
    expect([struck.brief, ...(await opens([game], "blue"))]).toEqual(["200", STOPPED]);
  });
});
