import { setTimeout } from "node:timers/promises";
import type { NewGame } from "../../src/engine/answers.ts";
import { known } from "../../src/engine/known.ts";
import { firstMoves, RECORD } from "../load/campaign.ts";
import { HOST_KEY, type Club } from "./club.ts";

const MOVES = firstMoves(4000);
const ORDINARY_ACTIONS = 20;
const BETWEEN_ACTIONS_MS = 5;

/** Another game on the same server, whose waits are timed. */
export class Neighbour {
  /** How long each run of 20 actions took, with nothing else going on. */
  readonly ordinary: number[] = [];
  private game?: NewGame;
  private played = 0;

  /** Of the actions that it sends, one after another, for as long as the work lasts. */
  async longestWait(club: Club, work: () => Promise<unknown>): Promise<number> {
    if (!this.game || this.played > MOVES.length / 4) {
      this.game = (await club.ask("POST /games", HOST_KEY, RECORD)).json();
      this.played = 0;
    }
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
    const { id, tokens } = known(this.game, "game");
    const move = known(MOVES[this.played++], "move");
    const start = performance.now();
    await club.ask(`POST /games/${id}/actions`, tokens.organiser, move, expected);
    return performance.now() - start;
  }
}
