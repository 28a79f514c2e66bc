import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { NewGame } from "../../src/api/answers.ts";
import { CHECKPOINT_EVERY } from "../../src/server/checkpoints.ts";
import { median, type Figure } from "../measure.ts";
import { firstMoves } from "./campaign.ts";
import { withFolder } from "./process.ts";
import { startWarroom, type Warroom } from "./warroom.ts";

/** The worst pair: the short game is just past a checkpoint, and the long one is as far from one as can be. */
const [SHORT, LONG] = [210, 2099];
const WARM_UP = 5;
const TIMED = 15;

async function playedFor(server: Warroom, moves: ReturnType<typeof firstMoves>): Promise<NewGame> {
  const imported = moves.length - (moves.length % CHECKPOINT_EVERY);
  const game = await server.create(moves.slice(0, imported));
  for (const move of moves.slice(imported)) await server.play(game, move);
  return game;
}

async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function historyFigures(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const moves = firstMoves(LONG);
    const pairs: [NewGame, NewGame][] = [];
    let server = await startWarroom(folder);
    try {
      while (pairs.length < WARM_UP + TIMED)
        pairs.push([await playedFor(server, moves.slice(0, SHORT)), await playedFor(server, moves)]);
      await server.stop();
      const backups = join(folder, "backups");
      rmSync(backups, { recursive: true, force: true });
      server = await startWarroom(folder);
      // It makes the day's backup as it starts, which would be timed too.
      const isBackedUp = () => existsSync(backups) && readdirSync(backups).some((name) => name.endsWith(".gz"));
      for (let tries = 0; tries < 600 && !isBackedUp(); tries += 1) await setTimeout(100);

      const [shorts, longs]: [number[], number[]] = [[], []];
      for (const [short, long] of pairs) {
        shorts.push(await milliseconds(() => server.read(short)));
        longs.push(await milliseconds(() => server.read(long)));
      }
      const [short, long] = [median(shorts.slice(WARM_UP)), median(longs.slice(WARM_UP))];
      return [
        { name: `first request for a game of ${SHORT} actions`, value: short, unit: "ms" },
        { name: "with ten times the history", value: long / short, unit: "times as slow", most: 3 },
      ];
    } finally {
      await server.stop();
    }
  });
}
