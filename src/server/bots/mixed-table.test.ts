import { expect, test } from "vitest";
import { tasksLeft } from "../../club/club.ts";
import { pick, seededRandom, shuffled } from "../../engine/random.ts";
import { makeHexTerritories, ringOf } from "../../maps/hexes.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { botClub, expectToReplay } from "./testing/bot-club.ts";

const SEATS = { ana: undefined, sharp: "good", bea: undefined, blunt: "random", keen: "good" };
const isBot = (player) => SEATS[player] !== undefined;
const ROUNDS = 7;

const PLACES = [
  { location: "gibbet-hill", features: ["hive-city"] },
  { location: "railhead", features: ["command-bastion"] },
  { features: ["spaceport"] },
  { features: ["command-bastion"] },
];

/** So crowded that people and bots fight from the first round. */
function recordOf(rules, random) {
  const territories = makeHexTerritories([0, 1, 2].flatMap(ringOf));
  const map = { territories: territories.map((each, place) => ({ ...each, ...PLACES[place] })) };
  const starts = shuffled(territories.slice(1, 10), random).map(({ id }) => id);
  const players = Object.entries(SEATS).map(([id, bot], seat) => ({ id, bot, faction: "orks", start: starts[seat] }));
  return { format: "warroom/1", rules, map, players };
}

test.each([
  ["vogen", 4],
  ["vogen", 10],
  ["ghosts", 0],
  ["ghosts", 20],
])("in %s, people are never left waiting for a bot (seed %i)", async (id, seed) => {
  const rules = RULE_SETS.get(id);
  const random = seededRandom(`${id}/${seed}`);
  const club = await botClub();
  const game = await club.create(recordOf(id, random));
  const { setup } = (await game.as("spectator", "GET /about")).body;
  const viewOf = async (who) => rules.parsePosition(setup, (await game.as(who, "GET")).body.position);

  for (
    let now = await game.now();
    now.position.round <= ROUNDS && now.position.phase !== "over";
    now = await game.now()
  ) {
    const view = rules.parsePosition(setup, now.position);
    const tasks = tasksLeft(rules.tasks(view), now.club);
    // A bot locks its list second.
    const unready = rules.campaign
      .matches(view)
      .filter(({ decided, fighters }) => !decided && fighters.some(({ player, locked }) => !isBot(player) && !locked));
    const stuck = tasks.filter(
      ({ players, subject }) =>
        players.length > 0 && players.every(isBot) && !unready.some((match) => match.id === subject),
    );
    expect(stuck).toEqual([]);

    const [asked] = now.club.proposals;
    if (asked) {
      expect(isBot(asked.awaits)).toBe(false);
      expect((await game.as(asked.awaits, `POST /proposals/${asked.id}/confirm`)).brief).toBe("200");
      continue;
    }
    const person = tasks.flatMap(({ players }) => players).find((player) => !isBot(player));
    const who = person ?? "organiser";
    const own = await viewOf(who);
    const isOwn = (action) =>
      person
        ? rules.sender(own, action).players.includes(person)
        : rules.sender(own, action).players.length === 0 && !action.final;
    const action = pick(rules.candidates(own, person).filter(isOwn), random);
    expect((await game.act(who, action)).brief, JSON.stringify({ action, tasks })).toMatch(/^20[02]$/);
  }
  expect((await game.byBots()).map(({ action }) => action.type)).toContain("report");
  await expectToReplay(club, game);
});
