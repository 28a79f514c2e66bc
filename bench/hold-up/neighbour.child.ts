// Another game on the same server, whose waits are timed. It has a process of its own, or the time that the benchmark
// takes to send and read large bodies would count as the server's.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { NewGame } from "../../src/api/answers.ts";
import { known } from "../../src/engine/known.ts";
import { firstMoves, RECORD } from "../load/campaign.ts";
import { askerAt, type Club } from "./club.ts";

const MOVES = firstMoves(2000);
/** It goes on in another when its moves run out. All are made at the start, so that each is in the backup. */
const GAMES = 30;
const ORDINARY_ACTIONS = 20;
const BETWEEN_ACTIONS_MS = 5;

const games: NewGame[] = [];
let played = 0;

async function act(ask: Club["ask"], expected?: number): Promise<number> {
  const { id, tokens } = known(games[Math.floor(played / MOVES.length)], "game");
  const move = known(MOVES[played++ % MOVES.length], "move");
  const start = performance.now();
  await ask(`POST /games/${id}/actions`, tokens.organiser, move, expected);
  return performance.now() - start;
}

process.on("disconnect", () => process.exit());
process.send?.("ready");
for (;;) {
  const [port] = await once(process, "message");
  const ask = askerAt(port);
  while (games.length < GAMES) games.push((await ask("POST /games", process.argv[2], RECORD)).json());
  await act(ask);
  let ordinary = 0;
  for (let count = 0; count < ORDINARY_ACTIONS; count += 1) ordinary += await act(ask);

  let [longest, busy] = [0, true];
  process.once("message", () => (busy = false)).send?.(ordinary);
  // A restore takes this game back too, and then its next moves are refused.
  for (; busy; await setTimeout(BETWEEN_ACTIONS_MS)) longest = Math.max(longest, await act(ask, 409));
  process.send?.(longest);
}
