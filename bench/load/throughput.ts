import { fiveInTurn, median, type Figure } from "../measure.ts";
import { firstMoves, type Move } from "./campaign.ts";
import { withFolder } from "./process.ts";
import { startRival } from "./rival.ts";
import type { Contender } from "./table.ts";
import { startWarroom } from "./warroom.ts";

const GAMES = 20;
const VIEWERS = 6;
/** About a campaign's length. */
const MOVES = 100;

interface Run {
  readonly rate: number;
  /** Of the server's processor time, for one action. */
  readonly microseconds: number;
}

/** Each game sends its next move when the last is acknowledged. The clock stops when every viewer has the last. */
async function playAll(server: Contender, moves: readonly Move[]): Promise<Run> {
  const tables = await Promise.all(Array.from({ length: GAMES }, () => server.open(VIEWERS)));
  const used = await server.microseconds();
  const start = performance.now();
  await Promise.all(
    tables.map(async (table) => {
      for (const move of moves) await table.play(move);
      await table.seenByAll(moves.length);
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  const actions = GAMES * moves.length;
  const microseconds = ((await server.microseconds()) - used) / actions;
  for (const table of tables) table.leave();
  return { rate: actions / seconds, microseconds };
}

/** The day's backup is made on starting if there is a game. Otherwise that hourly job would fall in the turns that count. */
async function startBackedUp(data: string): Promise<Contender> {
  const first = await startWarroom(data);
  await first.create().finally(first.stop);
  return startWarroom(data);
}

export function throughputFigures(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const moves = firstMoves(MOVES);
    const servers = await Promise.all([startBackedUp(folder), startRival()]);
    try {
      const contenders = {
        ours: () => playAll(servers[0], moves),
        memory: () => playAll(servers[1], moves),
      };
      // Node goes on compiling for some 10,000 actions, on the same cores, so the first five turns are not counted.
      await fiveInTurn(contenders);
      const runs = await fiveInTurn(contenders);
      const middle = (name: keyof typeof runs, what: keyof Run) => median(runs[name].map((run) => run[what]));
      const [ours, memory] = [middle("ours", "rate"), middle("memory", "rate")];
      return [
        { name: `durable actions, ${GAMES} games with ${VIEWERS} viewers each`, value: ours, unit: "a second" },
        { name: "boardgame.io in memory", value: memory, unit: "a second" },
        { name: "against that", value: ours / memory, unit: "times as many", least: 1 },
        { name: "the server's processor time for an action", value: middle("ours", "microseconds"), unit: "µs" },
        { name: "boardgame.io's in memory", value: middle("memory", "microseconds"), unit: "µs" },
      ];
    } finally {
      await Promise.all(servers.map((server) => server.stop()));
    }
  });
}
