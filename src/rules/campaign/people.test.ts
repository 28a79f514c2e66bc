import { expect, test } from "vitest";
import { pick, seededRandom } from "../../engine/random.ts";
import { expectWorded } from "../testing/play.ts";
import { expectExportToReplay, playAtRandom } from "../testing/random-play.ts";

const IDS = ["__proto__", "constructor", "7", "red", "blue", "toString"];
const PLACES = [...IDS, ..."abcde", "centre"];
const DICE = Array.from({ length: 120 }, (_, index) => ((index * index + (index >> 2)) % 6) + 1);

const CAMPAIGNS = {
  vogen: {
    centre: { location: "palace-of-peace" },
    options: (random) => ({ turnOrder: pick(["fixed", "rotating", "arrival"], random) }),
    change: (random) => ({ what: "forts", forts: random(4) }),
    rare: ["forts-set", "turn-added"],
  },
  ghosts: {
    centre: { features: ["hive-city"] },
    options: (random) => ({ cededBy: pick(["loser", "winner"], random) }),
    change: (random) => ({
      what: "feature",
      feature: pick(["spaceport", "command-bastion"], random),
      present: random(3) > 0,
    }),
    rare: ["feature-set", "plans-dropped", "force-disbanded", "sector-ceded"],
  },
};

/** Any of the organiser's changes, legal or not. */
function anyChange({ position }, ownChange, random) {
  const [player, other, territory] = [pick(IDS, random), pick(IDS, random), pick(PLACES, random)];
  const overrule = (change) => ({ type: "overrule", change, reason: "Agreed at the club" });
  const battle = pick([...position.battles, ...(position.upcoming ?? [])], random);
  return pick(
    [
      { type: "join", player, faction: "eldar", territories: [territory] },
      { type: "rejoin", player, territories: [territory] },
      { type: "rejoin", player, territories: [] },
      { type: "withdraw", player, land: pick(["neutral", "garrison"], random) },
      { type: "withdraw", player, land: "garrison", volunteer: other },
      { type: "hand-over", player, name: `Relief ${random(9)}` },
      overrule({ what: "owner", territory, owner: pick([player, null], random) }),
      overrule({ ...ownChange(random), territory }),
      overrule({ what: "bonus", battle: battle?.id ?? "none", player: battle?.defender ?? player, points: 100 }),
    ],
    random,
  );
}

function meddle(played, ownChange, random) {
  const { rules, setup } = played.game;
  const action = anyChange(played, ownChange, random);
  if (played.refusal(action)) return;
  played.play(action);
  for (const said of played.log.at(-1).facts.flatMap(rules.tell)) {
    expectWorded(played.game, (narrator) => narrator.say(said));
  }
  const { position } = played;
  expect(rules.makePosition(rules.parsePosition(setup, JSON.parse(JSON.stringify(position))))).toEqual(position);
}

/** Nobody withdrawn is awaited or wins, and a deadline can always move the game on. */
function expectSound(played) {
  const { game, view, position } = played;
  const gone = view.withdrawn.map(({ player }) => player);
  const awaited = game.rules.tasks(view).flatMap(({ players }) => players);
  expect([...awaited, ...position.winners].filter((player) => gone.includes(player))).toEqual([]);
  if (position.phase === "over") return;
  const next = game.rules.campaign.moveOn(view, { unplayed: "forfeit", away: [], spared: [], final: false });
  expect(played.refusal({ ...next, dice: DICE })).toBeUndefined();
}

test.each(Object.entries(CAMPAIGNS))(
  "%s never sticks however people and the map are changed, and its export replays",
  (rules, { centre, options, change, rare }) => {
    const territories = PLACES.map((id, index) => ({
      id,
      neighbours: [1, 3].map((step) => PLACES[(index + step) % PLACES.length]),
      ...(id === "centre" && centre),
    }));
    const players = IDS.slice(0, 4).map((id) => ({ id, faction: "orks", start: id }));
    const happened = new Set();
    for (let seed = 1; seed <= 25; seed += 1) {
      const random = seededRandom(seed);
      const eachStep = (played) => {
        if (random(3) > 0) meddle(played, change, random);
        expectSound(played);
      };
      const record = { rules, options: options(random), map: { territories }, players };
      const played = playAtRandom(record, random, { lastRound: 6, eachStep });
      expectExportToReplay(played);
      for (const { type } of played.log.flatMap(({ facts }) => facts)) happened.add(type);
    }
    const shared = ["player-joined", "player-returned", "seat-handed-over", "battle-forfeited", "bonus-given"];
    expect([...shared, ...rare].filter((type) => !happened.has(type))).toEqual([]);
  },
);
