import { known } from "../../engine/known.ts";
import { pick, type Random } from "../../engine/random.ts";
import { RECORD_FORMAT } from "../../engine/rule-set.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { Language } from "../../engine/text.ts";
import { playInto } from "../campaign/demo.ts";
import type { Action } from "./actions.ts";
import { candidates } from "./candidates.ts";
import { checkSettled } from "./meeting.ts";
import { rulebook } from "./rulebook.ts";
import type { Plan } from "./facts.ts";
import { generateMap } from "./generator/generate.ts";
import { indexOf } from "./land.ts";
import { FIRST_EDITION } from "./pack.ts";
import { nextSteps } from "./planning.ts";
import { DEFAULT_OPTIONS } from "./setup.ts";
import { meetingOf, ownerOf, sectorsOf, start, type State } from "./state.ts";
import { playersIn } from "../campaign/roster.ts";

const TITLE = { en: "The race for the hive", es: "La carrera por la colmena", ru: "Гонка за улей" };
const CALL_SIGNS = [
  { id: "anvil", faction: "space-marines", en: "Anvil", es: "Yunque", ru: "Наковальня" },
  { id: "lantern", faction: "imperial-guard", en: "Lantern", es: "Farol", ru: "Фонарь" },
  { id: "rust", faction: "orks", en: "Rust", es: "Óxido", ru: "Ржавчина" },
  { id: "kestrel", faction: "eldar", en: "Kestrel", es: "Cernícalo", ru: "Пустельга" },
  { id: "locust", faction: "tyranids", en: "Locust", es: "Langosta", ru: "Саранча" },
  { id: "obelisk", faction: "necrons", en: "Obelisk", es: "Obelisco", ru: "Обелиск" },
];
const SHOWN_ROUND = 4;
const PLANS_WEIGHED = 30;

/** Three rounds played, and the fourth in its battles, with a counter-attack on offer. */
export function demo(random: Random, language: Language): object {
  const { map, starts } = generateMap(CALL_SIGNS.length, random);
  const players = CALL_SIGNS.map((sign, seat) => ({
    id: sign.id,
    name: sign[language],
    faction: sign.faction,
    start: known(starts[seat], seat),
  }));
  const actions: object[] = [];
  let state = start({ options: DEFAULT_OPTIONS, pack: FIRST_EDITION, map, players });
  const play = (action: Action) => (state = playInto(actions, rulebook, state, action, random));

  while (state.round < SHOWN_ROUND || state.phase === "orders") play(nextMove(state, random));
  // A visitor gets the first seat, which should be left with the offer or with a battle of its own.
  const visitor = players[0]?.id;
  const { battles } = state;
  const beaten = battles.find(({ defender }) => defender === visitor) ?? battles.at(-1);
  if (beaten) play({ type: "report", battle: beaten.id, winner: beaten.defender });
  return { format: RECORD_FORMAT, rules: "ghosts", title: TITLE[language], map, players, actions };
}

function nextMove(state: State, random: Random): Action {
  if (state.phase === "orders") {
    const player = known(playersIn(state)[state.planned.length], "planner");
    const plans = Array.from({ length: PLANS_WEIGHED }, () => wander(state, player, random));
    return { type: "plan", ...plans.reduce((best, plan) => (appeal(state, plan) > appeal(state, best) ? plan : best)) };
  }
  if (state.phase === "battles" && !checkSettled(state)) return { type: "close-battles" };
  if (state.phase === "conquest" && meetingOf(state).turn === null) return { type: "end-round" };
  const moves = playersIn(state).flatMap((player) => candidates(state, player));
  const keen = moves.filter((move) => move.type !== "pass" && move.type !== "grant-rule" && !("early" in move));
  return known(pick(keen, random), "move");
}

function wander(state: State, player: PlayerId, random: Random): Plan {
  const from = known(pick(sectorsOf(state, player), random), player);
  const plan: Plan = { player, from, steps: [], reserve: state.round < SHOWN_ROUND ? 0 : 1 };
  // A hive taken any sooner would end the campaign with the round shown, before a visitor has planned a march.
  const open = (step: string) => step !== state.land.hive || state.round >= SHOWN_ROUND - 1;
  for (let step; (step = pick(nextSteps(state, plan).filter(open), random));) plan.steps.push(step);
  return plan;
}

/** Land and what stands on it at first, then fights. */
function appeal(state: State, { player, steps }: Plan): number {
  return steps.reduce((total, step) => {
    const owner = ownerOf(state, step);
    const worth = 2 + (state.land.features[indexOf(state.land, step)]?.size ?? 0);
    if (owner === player) return total;
    return total + (owner === null ? worth : worth + 2 * (state.round - SHOWN_ROUND + 1));
  }, 0);
}
