import { expect, test } from "vitest";
import { END, win } from "../../rules/vogen/testing/street.ts";
import { DEADLINES } from "../testing/clock.ts";
import { atWar, briefs } from "../testing/club.ts";
import { openPost } from "./testing/post.ts";

const AT = "2027-03-05T18:30:00.000Z";
const OTHER = "2027-03-06T18:30:00.000Z";
const say = ({ game }, who, step, more) => game.as(who, `POST /dates/${step}`, { match: "a", at: AT, ...more });

async function subscribe({ club, game }, who) {
  const { path } = (await game.as(who, "POST /calendar")).body;
  return Object.assign(async () => club.server.inject(path), { key: path.split("/")[3] });
}

test("one side suggests a date, the other agrees, and each is told", async () => {
  const post = await openPost(atWar());
  await post.add("red");
  await post.add("blue", "email", { timeZone: "Europe/Madrid" });
  await say(post, "red", "propose", { at: "2027-03-05T19:30:00+01:00" });
  expect(await post.lines(post.mail)).toEqual([
    expect.stringMatching(/^red suggests Friday, March 5.* 7:30\sPM GMT\+1 for the battle at a\.$/),
  ]);
  expect((await say(post, "blue", "agree")).body.club.dates).toEqual([
    { match: "a", at: AT, by: "blue", agreed: true },
  ]);
  expect(await post.lines()).toEqual([expect.stringMatching(/^blue agrees to .* 6:30\sPM UTC/)]);
  await say(post, "red", "drop");
  expect([await post.lines(post.mail), await post.lines()]).toEqual([[expect.stringMatching(/^red calls off/)], []]);

  const { body: exported } = await post.game.as("spectator", "GET /record");
  expect(await (await post.club.create(exported)).now()).toEqual(await post.game.now());
});

test("both sides are told of what the organiser says for one, and of a date that misses the deadline", async () => {
  const post = await openPost(atWar());
  await post.game.as("organiser", "PUT /deadlines", DEADLINES);
  await post.add("red");
  await post.add("blue", "email");
  const told = async () => [...(await post.lines()), ...(await post.lines(post.mail))];
  await say(post, "red", "propose");
  expect(await told()).toEqual([expect.stringMatching(/after the deadline, Monday.* settled unplayed/)]);
  await say(post, "organiser", "agree", { player: "blue" });
  expect(await told()).toEqual(Array(2).fill(expect.stringMatching(/^The organiser, for blue, agrees to Friday/)));
  await say(post, "organiser", "drop", { player: "blue" });
  expect(await told()).toEqual(Array(2).fill(expect.stringMatching(/^Organiser calls off Friday/)));
});

async function agreed() {
  const post = await openPost(atWar());
  await say(post, "red", "propose");
  await say(post, "blue", "agree");
  await post.add("red");
  await post.add("blue", "email");
  const told = async () =>
    [...(await post.lines()), ...(await post.lines(post.mail))].filter((line) => line.includes("is off"));
  return { post, told };
}

test.each([
  ["the organiser's result", "POST /actions", win("a", "red"), "it has been settled"],
  ["the last night", "POST /finish", { unplayed: "defender" }, "it has been settled"],
  ["a withdrawal", "POST /actions", { type: "withdraw", player: "blue", land: "neutral" }, "it has been settled"],
  [
    "a volunteer",
    "POST /actions",
    { type: "withdraw", player: "blue", land: "garrison", volunteer: "green" },
    "its players have changed",
  ],
  ["a bot", "PUT /bots/blue", { kind: "good", battles: "played" }, "its players have changed"],
  ["a merge", "POST /actions", { type: "merge", battle: "a", into: "gibbet-hill" }, "it is no longer to be fought"],
  [
    "an amendment",
    "POST /log/1/amend",
    { action: { type: "pass", player: "red" }, reason: "A slip" },
    "it is no longer to be fought",
  ],
])("both sides are told when %s cancels their date", async (_, route, body, why) => {
  const { post, told } = await agreed();
  const { brief, body: answer } = await post.game.as("organiser", route, body);
  expect([brief, answer.club.dates ?? [], answer.club.cancelled]).toMatchObject([
    "200",
    [],
    [{ at: AT, players: ["red", "blue"] }],
  ]);
  expect(await told()).toEqual(Array(2).fill(expect.stringMatching(`^The battle at a on Friday.* is off: ${why}`)));
  const { body: exported } = await post.game.as("spectator", "GET /record");
  expect((await (await post.club.create(exported)).now()).club.cancelled).toEqual(answer.club.cancelled);
});

test("a battle that its players fought early is not cancelled", async () => {
  const { post, told } = await agreed();
  const { body } = await post.game.act("red", win("a", "red"));
  expect((await post.game.as("blue", `POST /proposals/${body.proposal}/confirm`)).brief).toBe("200");
  await post.play(win("gibbet-hill", "red"), END);
  expect(await told()).toEqual([]);
});

test("only a side speaks, of a battle to come and the date that stands", async () => {
  const post = await openPost(atWar());
  await post.play(win("gibbet-hill", "red"));
  await say(post, "red", "propose");
  expect(
    await briefs([
      say(post, "red", "agree"),
      say(post, "red", "agree", { player: "blue" }),
      say(post, "green", "agree"),
      say(post, "spectator", "agree"),
      say(post, "organiser", "agree"),
      say(post, "blue", "agree", { at: OTHER }),
      say(post, "blue", "propose", { at: "2020-01-01T00:00:00Z" }),
      say(post, "blue", "propose", { at: "Friday" }),
      say(post, "blue", "propose", { match: "nowhere" }),
      say(post, "blue", "propose", { match: "gibbet-hill" }),
    ]),
  ).toEqual([
    "409 date-known",
    "403 not-yours",
    "409 not-a-side",
    "403 not-yours",
    "400 malformed",
    "409 date-changed",
    "409 date-out-of-range",
    "400 malformed",
    "409 no-such-battle",
    "409 battle-decided",
  ]);
  expect((await say(post, "organiser", "agree", { player: "blue" })).brief).toBe("200");
});

test("a feed follows its reader's battles, and keeps those that were fought", async () => {
  const post = await openPost(atWar());
  const [red, green, organiser] = await Promise.all(["red", "green", "organiser"].map((who) => subscribe(post, who)));
  const fields = async (feed, name) => (await feed()).body.match(new RegExp(`(?<=^${name}:)[^\r]*`, "gm"));
  await say(post, "red", "propose");
  const uid = await fields(red, "UID");
  expect((await red()).headers["content-type"]).toContain("text/calendar");
  expect([await fields(red, "STATUS"), await fields(green, "UID"), await fields(organiser, "UID")]).toEqual([
    ["TENTATIVE"],
    null,
    uid,
  ]);

  await say(post, "blue", "propose", { at: OTHER });
  await say(post, "red", "agree", { at: OTHER });
  expect(await Promise.all(["UID", "STATUS", "DTSTART", "SUMMARY"].map((name) => fields(red, name)))).toEqual([
    uid,
    ["CONFIRMED"],
    ["20270306T183000Z"],
    ["red against blue at a"],
  ]);

  await say(post, "red", "propose", { match: "gibbet-hill" });
  await post.after(7 * 24 * 60 * 60_000);
  await post.play(win("a", "red"), win("gibbet-hill", "red"), END);
  expect(await fields(red, "UID")).toEqual(uid);
});

test("a feed's key opens nothing else, and ends when replaced, turned off or its link is revoked", async () => {
  const post = await openPost(atWar());
  const feeds = [];
  for (const who of ["red", "red", "blue", "green"]) feeds.push(await subscribe(post, who));
  expect((await post.game.as(feeds[1].key, "GET")).brief).toBe("401 unknown-link");
  await post.game.as("blue", "DELETE /calendar");
  await post.game.as("organiser", "POST /links", { role: "player", player: "green", revokeOthers: true });
  expect(await Promise.all(feeds.map(async (feed) => (await feed()).statusCode))).toEqual([404, 200, 404, 404]);
});
