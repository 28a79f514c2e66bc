import { botFor } from "../src/bots/bot.ts";
import { known } from "../src/engine/known.ts";
import { seededRandom } from "../src/engine/random.ts";
import { DEFAULT_SETTINGS } from "../src/lab/experiment.ts";
import { playOut } from "../src/lab/play.ts";
import { prepare } from "../src/lab/trial.ts";
import { CAMPAIGNS } from "../src/rules/campaigns.ts";
import type { Figure } from "./measure.ts";

const GAMES = 500;
const PLAYERS = 6;
const MAPS = 5;

/** One good bot among five random ones, taking each seat in turn. A game that the cap stops counts as lost. */
export function campaignBotFigures(): Figure[] {
  return [...CAMPAIGNS].map(([rules, campaign]) => {
    const [good, random] = [botFor(campaign, "good"), botFor(campaign, "random")];
    const trials = Array.from({ length: MAPS }, (_, seed) =>
      prepare({ ...DEFAULT_SETTINGS, rules, players: PLAYERS, seed }),
    );
    let wins = 0;
    for (let game = 0; game < GAMES; game++) {
      const trial = known(trials[game % MAPS], game);
      const story = trial.opening(game);
      const { id } = known(story[0]?.players[game % PLAYERS], game);
      const { winners } = playOut(trial, story, (player) => (player === id ? good : random), seededRandom(game)).last;
      if (winners.includes(id)) wins += 1 / winners.length;
    }
    return {
      name: `${rules}: the good bot's wins against five random ones, in ${GAMES} games`,
      value: (100 * wins) / GAMES,
      unit: "%",
      least: (2 * 100) / PLAYERS,
    };
  });
}
