import { z } from "zod";
import cast from "../../../packs/vogen/demo.yaml";
import { known } from "../../engine/known.ts";
import { shuffled, type Random } from "../../engine/random.ts";
import { RECORD_FORMAT } from "../../engine/rule-set.ts";
import { NameText } from "../../engine/schemas.ts";
import { inLanguage, type Language } from "../../engine/text.ts";
import { playersOf } from "../campaign/battle.ts";
import { playInto } from "../campaign/demo.ts";
import type { Action } from "./actions.ts";
import { candidates } from "./candidates.ts";
import { indexOf, makeCity } from "./city.ts";
import { rulebook } from "./rulebook.ts";
import { drawStarts } from "./lots.ts";
import { FIRST_EDITION } from "./pack.ts";
import { worth } from "./score.ts";
import { DEFAULT_OPTIONS, SetupSchema } from "./setup.ts";
import { shippedCity } from "./shipped-city.ts";
import { playerOf, squareAt, start, turnOf, type State } from "./state.ts";

const CastSchema = z.object({
  title: NameText,
  players: z.array(z.object({ id: z.string(), faction: z.string(), name: NameText })),
});

/** The visitor arrives in this round, with its last order to give. */
const DEMO_ROUND = 6;

export function demo(random: Random, language: Language): object {
  const { title, players: entrants } = CastSchema.parse(cast);
  const named = entrants.map((player) => ({ ...player, name: inLanguage(player.name, language) }));
  const map = shippedCity();
  const players = drawStarts(makeCity({ options: DEFAULT_OPTIONS, pack: FIRST_EDITION, map }), named, random);
  let state = start(SetupSchema.parse({ map, players }));
  const actions: object[] = [];
  const play = (action: Action) => (state = playInto(actions, rulebook, state, action, random));

  while (state.round < DEMO_ROUND || state.waiting.length > 1) {
    const [player] = turnOf(state);
    if (player === undefined) fightBattles(state, random).forEach(play);
    else play(liveliestMove(state, player, random));
  }
  return { format: RECORD_FORMAT, rules: "vogen", title: inLanguage(title, language), map, players, actions };
}

/** Nobody is knocked out, so that the visitor can try every seat. */
function fightBattles(state: State, random: Random): Action[] {
  const fights = state.battles.flatMap((battle): Action[] => {
    const home = playerOf(state, battle.defender).start === battle.id;
    const winner =
      home || state.city.locations[indexOf(state.city, battle.id)]?.collapses || random(2) === 0
        ? battle.defender
        : battle.attacker;
    const locks = playersOf(battle).map((player): Action => ({ type: "lock-list", player, battle: battle.id }));
    return [...locks, { type: "report", battle: battle.id, winner }];
  });
  return [...fights, { type: "end-round" }];
}

function liveliestMove(state: State, player: string, random: Random): Action {
  function appeal(action: Action): number {
    if (!("territory" in action)) return action.type === "pass" ? -1 : 9;
    const index = indexOf(state.city, action.territory);
    const { pins, built } = squareAt(state, index);
    const vp = worth(state.city, index, playerOf(state, player));
    if (action.type === "missile") return pins[0]?.player === player ? -2 : 9;
    if (action.type === "fortify") return built === 0 ? vp - 2 : -2;
    // The last round seeks fights, so that there are briefings to read.
    return vp + random(3) + (pins.length === 0 ? 0 : state.round === DEMO_ROUND ? 6 : -1);
  }
  const rated = shuffled(candidates(state, player), random).map((action) => ({ action, appeal: appeal(action) }));
  return known(rated.sort((one, other) => other.appeal - one.appeal)[0], player).action;
}
