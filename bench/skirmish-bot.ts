import { randomBot, type Bot } from "../src/bots/bot.ts";
import { itenBot } from "../src/rules/iten/bot/index.ts";
import { known } from "../src/engine/known.ts";
import { Refused } from "../src/engine/phrase.ts";
import { randomDice, seededRandom } from "../src/engine/random.ts";
import { deploy } from "../src/rules/iten/deploy.ts";
import type { Iten } from "../src/rules/iten/guide.ts";
import { iten } from "../src/rules/iten/index.ts";
import { shippedLayouts } from "../src/rules/iten/layouts.ts";
import { SAMPLE_RETINUES } from "../src/rules/iten/samples.ts";
import type { State } from "../src/rules/iten/state.ts";
import { median, type Figure } from "./measure.ts";

const GAMES = 500;
const SEATS = ["red", "blue"] as const;
const LAYOUTS = shippedLayouts();

/** Each retinue meets its own twin on each layout, from each side in turn. */
function opening(game: number): State {
  const pairing = Math.floor(game / SEATS.length);
  const { figures } = known(SAMPLE_RETINUES[pairing % SAMPLE_RETINUES.length], "retinue");
  const { table } = known(LAYOUTS[Math.floor(pairing / SAMPLE_RETINUES.length) % LAYOUTS.length], "layout");
  const players = deploy(table, [
    { id: SEATS[0], figures },
    { id: SEATS[1], figures },
  ]);
  return iten.start(iten.schemas.setup.parse({ table, players }));
}

function wins(game: number, good: Bot<Iten>): boolean {
  const seat = known(SEATS[game % SEATS.length], "seat");
  const random = seededRandom(`skirmish/${game}`);
  let state = opening(game);
  while (state.phase !== "over") {
    const player = state.active ?? seat;
    const action = (player === seat ? good : randomBot(iten))(state, player, random);
    const facts = iten.decide(state, known(action, "move"), randomDice(random));
    if (!Array.isArray(facts)) throw new Refused(facts);
    state = facts.reduce(iten.evolve, state);
  }
  return state.winners.length === 1 && state.winners[0] === seat;
}

export function skirmishBotFigures(): Figure[] {
  const thinking: number[] = [];
  const timed: Bot<Iten> = (...asked) => {
    const began = performance.now();
    const action = itenBot(...asked);
    thinking.push(performance.now() - began);
    return action;
  };
  const won = Array.from({ length: GAMES }, (_, game) => wins(game, timed)).filter(Boolean).length;
  const slowest = thinking.toSorted((one, other) => other - one).slice(0, thinking.length / 100);
  return [
    {
      name: `won outright of ${GAMES} skirmishes against the random bot`,
      value: (100 * won) / GAMES,
      unit: "%",
      least: 80,
    },
    { name: "thinking, the median action", value: median(thinking), unit: "ms" },
    { name: "thinking, the 99th percentile", value: known(slowest.at(-1), "sample"), unit: "ms" },
  ];
}
