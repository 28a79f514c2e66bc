import { z } from "zod";
import { read } from "../../../engine/malformed.ts";
import { shuffled } from "../../../engine/random.ts";
import { Id, SeatSchema } from "../../../engine/schemas.ts";
import { armiesOf, POINTS_ONLY } from "../../campaign/armies.ts";
import { lineUpOf, playersOf, sideOf } from "../../campaign/battle.ts";
import { guideFrom } from "../../campaign/guide.ts";
import { labelInPack } from "../../campaign/labels.ts";
import { battleTasks } from "../../campaign/lists.ts";
import { forfeitWinner, matchOf, sharedFacts } from "../../campaign/matches.ts";
import { BattlesPackSchema } from "../../campaign/pack.ts";
import { PeopleActionSchema, PeopleFactSchema } from "../../campaign/people-schemas.ts";
import { firstRoster, staying } from "../../campaign/roster.ts";
import { BattleId, ListFactSchema, LockListSchema, notPlayed, ReportSchema } from "../../campaign/schemas.ts";
import { markFor } from "../../campaign/unplayed.ts";
import { BATTLES, MOST_PLAYERS, rulebook, toBoast } from "./rules.ts";

export const MESSAGES = {
  "melee.name": "Melee",
  "melee.refusal.not-now": "It is not the time for that.",
  "melee.task.boast": "Make your boast",
  "melee.task.feast": "End the feast",
  "melee.boasted": "{player} boasts of {size}.",
  "melee.won": "The side of {winner} wins.",
  "melee.column.glory": "Glory",
};

const PACK = BattlesPackSchema.parse({
  factions: { lions: { name: "Lions" }, wolves: { name: "Wolves" } },
  missions: { rout: { name: "Rout" } },
  deployments: { ring: { name: "Ring" } },
  missionTable: Array(6).fill("rout"),
  deploymentTable: Array(6).fill("ring"),
});

const typed = (type, shape) => z.object({ type: z.literal(type), ...shape });
const boast = { player: Id, size: z.int().min(0).max(3) };
const lineUp = z.array(z.array(Id));

const schemas = {
  setup: z.object({
    players: z
      .array(SeatSchema.extend({ faction: Id }))
      .min(3)
      .max(MOST_PLAYERS),
    pack: BattlesPackSchema.default(PACK),
    options: z.object({}).default({}),
  }),
  action: z.discriminatedUnion("type", [
    typed("boast", boast),
    LockListSchema,
    ReportSchema.omit({ draw: true }),
    typed("roll-off", { battle: BattleId, ...notPlayed }),
    typed("end-round", { final: z.boolean().optional() }),
    PeopleActionSchema.options.find(({ shape }) => shape.type.value === "hand-over"),
  ]),
  fact: z.discriminatedUnion("type", [
    typed("boasted", boast),
    typed("pit-opened", { lineUp }),
    ListFactSchema,
    typed("brawl-won", { battle: BattleId, lineUp, winner: Id, ...notPlayed }),
    typed("feast-ended"),
    typed("crowned", { winners: z.array(Id) }),
    PeopleFactSchema,
  ]),
};

const pass = (state, player) => (toBoast(state).includes(player) ? { type: "boast", player, size: 0 } : undefined);
const openPit = (state) => state.battles.find(({ decided }) => !decided);

function moveOn(state, how) {
  if (state.phase === "boasts") return pass(state, toBoast(state)[0]);
  const pit = openPit(state);
  if (!pit) return { type: "end-round", final: how.final };
  if (how.spared.includes(pit.id)) return undefined;
  const winner = forfeitWinner(pit, how);
  const settled = { battle: pit.id, unplayed: markFor(how, winner) };
  if (how.unplayed === "auto") return { type: "roll-off", ...settled };
  return { type: "report", winner: winner ?? playersOf(pit).at(-1), ...settled };
}

function tasks(state) {
  if (state.phase === "feast") return [{ code: "melee.task.feast", values: {}, players: [] }];
  const boasts = toBoast(state).map((player) => ({ code: "melee.task.boast", values: {}, players: [player] }));
  return [...boasts, ...state.battles.flatMap((pit) => battleTasks(pit))];
}

function candidates(state, player) {
  const own = [0, 1, 2, 3].map((size) => ({ type: "boast", player, size }));
  const all = player ? [...own, { type: "lock-list", player, battle: "pit" }] : [{ type: "end-round" }];
  return all.filter((action) => !rulebook.check(state, action));
}

export const melee = {
  id: "melee",
  schemas,
  start: ({ players, pack }) => ({
    ...firstRoster(players),
    pack,
    round: 1,
    phase: "boasts",
    boasts: {},
    battles: [],
    glory: Object.fromEntries(players.map(({ id }) => [id, 0])),
    winners: [],
  }),
  decide: rulebook.decide,
  evolve: rulebook.evolve,
  view: (state) => state,
  disclose: (_state, deed) => deed,
  makePosition: ({ pack, ...state }) => ({ ...state, turn: toBoast(state) }),
  parsePosition: ({ pack }, { turn, ...position }) => ({ ...position, pack }),
  standings: ({ glory }) =>
    Object.entries(glory)
      .sort((one, other) => other[1] - one[1])
      .map(([player, own], _, all) => ({
        player,
        rank: all.findIndex(([, other]) => other === own) + 1,
        figures: { glory: own },
        out: false,
      })),
  label: ({ pack }, key, id) => (key === "battle" ? "the Pit" : labelInPack(pack, key, id)),
  ...guideFrom(rulebook, BATTLES, { tasks, candidates }),

  campaign: {
    ...sharedFacts,
    phases: {
      boasts: { clock: "turnHours", takesOrders: true },
      brawl: { clock: "battleHours" },
      feast: { clock: "turnHours" },
    },
    matches: (state) => state.battles.map((pit) => matchOf(state, pit)),
    armies: (state) => armiesOf(state, state.pack, POINTS_ONLY, state.battles, ({ id }) => id),
    holdings: () => [],
    staying,
    soleTurn: () => undefined,
    moveOn,
    foughtBy: (facts) => facts.find(({ type }) => type === "brawl-won")?.lineUp,
    roll: ({ id }) => ({ type: "roll-off", battle: id }),
    pass,
    tellOrder: () => undefined,
  },

  fewestPlayers: 3,
  mostPlayers: MOST_PLAYERS,
  hasTeams: false,
  usual: { pack: PACK, options: {} },
  armyRules: POINTS_ONLY,
  packFile: { schema: BattlesPackSchema, references: {}, tables: [], starter: "" },
  draw: ({ players, pack }, random) => ({
    setup: read(schemas.setup, { players: shuffled(players, random), pack }),
    notes: [],
  }),
  nextBattle(state) {
    const pit = openPit(state);
    const pointsOf = (players) => players.reduce((sum, player) => sum + sideOf(pit, player).points, 0);
    return (
      pit && {
        sides: lineUpOf(pit).map((players) => ({ players, points: pointsOf(players), perks: 0 })),
        result: ({ players }) => ({ type: "report", battle: pit.id, winner: players[0] }),
      }
    );
  },
};
