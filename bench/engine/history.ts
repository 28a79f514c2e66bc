import { startGame, type ClubGame } from "../../src/club/game.ts";
import { viewOf } from "../../src/engine/game.ts";
import { seededRandom, type Random } from "../../src/engine/random.ts";
import { REFEREE } from "../../src/engine/seat.ts";
import { vogen } from "../../src/rules/vogen/index.ts";
import type { State } from "../../src/rules/vogen/state.ts";
import { chooseMove, fivePlayers } from "./games.ts";
import { advance } from "./hosts.ts";

const ROUNDS_PLAYED = 8;
const GAMES = 100;
const REPEATS = 20;
const ACTIONS_TIMED = 20;

const stateIn = (game: ClubGame) => viewOf(game, REFEREE) as State;
const step = (game: ClubGame, random: Random) => advance(game, ...chooseMove(stateIn(game), random));

/**
 * Games some rounds in, and the same games after so many rounds in which everyone passed that the log is `growth` times
 * as long. The maps stay alike, so only the history differs.
 */
export function youngAndOldGames(growth: number): Record<"young" | "old", ClubGame[]> {
  const setup = fivePlayers({ rounds: 1000 });
  const random = seededRandom("history");
  const young = Array.from({ length: GAMES }, () => {
    let game = startGame({ rules: vogen, setup });
    while (game.state.round <= ROUNDS_PLAYED) game = step(game, random);
    return game;
  });
  const old = young.map((game) => {
    for (const length = game.version * growth; game.version < length;) {
      for (const player of stateIn(game).order) game = advance(game, { type: "pass", player }, []);
      game = advance(game, { type: "end-round" }, []);
    }
    return game;
  });
  return { young, old };
}

export function microsecondsToPlayOn(games: readonly ClubGame[]): number {
  const random = seededRandom("play on");
  const began = performance.now();
  for (let repeat = 0; repeat < REPEATS; repeat += 1) {
    for (let game of games) {
      for (let action = 0; action < ACTIONS_TIMED; action += 1) game = step(game, random);
    }
  }
  return ((performance.now() - began) * 1000) / (REPEATS * games.length * ACTIONS_TIMED);
}
