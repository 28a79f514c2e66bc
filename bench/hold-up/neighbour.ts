import { setTimeout } from "node:timers/promises";
import type { NewGame } from "../../src/api/answers.ts";
import { known } from "../../src/engine/known.ts";
import { firstMoves, RECORD } from "../load/campaign.ts";
import { HOST_KEY, type Club } from "./club.ts";

const MOVES = firstMoves(2000);
/** It goes on in another when its moves run out. All are made at the start, so that each is in the backup. */
const GAMES = 30;
const ORDINARY_ACTIONS = 20;
const BETWEEN_ACTIONS_MS = 5;

/** Another game on the same server, whose waits are timed. */
export class Neighbour {
  /** How long each run of 20 actions took, with nothing else going on. */
  readonly ordinary: number[] = [];
  private readonly games: NewGame[] = [];
  private played = 0;

  /** Of the actions that it sends, one after another, for as long as the work lasts. */
  async longestWait(club: Club, work: () => Promise<unknown>): Promise<number> {
    while (this.games.length < GAMES) this.games.push((await club.ask("POST /games", HOST_KEY, RECORD)).json());
    await this.act(club);
    let ordinary = 0;
    for (let count = 0; count < ORDINARY_ACTIONS; count += 1) ordinary += await this.act(club);
    this.ordinary.push(ordinary);

    let [longest, busy] = [0, true];
    const playing = async () => {
      // A restore takes this game back too, and then its next moves are refused.
      for (; busy; await setTimeout(BETWEEN_ACTIONS_MS)) longest = Math.max(longest, await this.act(club, 409));
    };
    await Promise.all([work().finally(() => (busy = false)), playing()]);
    return longest;
  }

  private async act(club: Club, expected?: number): Promise<number> {
    const { id, tokens } = known(this.games[Math.floor(this.played / MOVES.length)], "game");
    const move = known(MOVES[this.played++ % MOVES.length], "move");
    const start = performance.now();
    await club.askApart(`POST /games/${id}/actions`, tokens.organiser, move, expected);
    return performance.now() - start;
  }
}
