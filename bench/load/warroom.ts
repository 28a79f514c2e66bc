import { randomUUID } from "node:crypto";
import type { NewGame } from "../../src/api/answers.ts";
import { loadRival } from "../rival/load.ts";
import { RECORD, type Move } from "./campaign.ts";
import { startNode } from "./process.ts";
import { allReach, Progress, type Contender, type Table } from "./table.ts";

interface Dispatcher {
  dispatch(request: object, handler: object): void;
  destroy(): Promise<void>;
}

/** Node's own client takes over half as long as the server does, on the same two cores. */
type Undici = Record<"Client" | "Pool", new (origin: string) => Dispatcher>;

export interface Warroom extends Contender {
  create(actions?: readonly Move[]): Promise<NewGame>;
  read(game: NewGame): Promise<unknown>;
  play(game: NewGame, move: Move): Promise<void>;
}

/** The built command, as a host runs it, with only the rate limit lifted. */
export async function startWarroom(data: string): Promise<Warroom> {
  const hostKey = randomUUID();
  const server = await startNode(["dist/cli.js", "serve", "--port", "0", "--data", data], {
    WARROOM_HOST_KEY: hostKey,
    WARROOM_RATE_LIMIT: "off",
  });
  const { Client, Pool } = loadRival<Undici>("undici");
  const origin = `http://127.0.0.1:${server.port}`;
  const pool = new Pool(origin);

  /** Hands over each part of the answer as it comes, and resolves at its end. */
  function send(
    by: Dispatcher,
    path: string,
    token: string,
    hear: (part: Buffer) => void,
    body?: object,
  ): Promise<void> {
    // With a key, as the web app sends each action.
    const headers = ["authorization", `Bearer ${token}`, ...(body ? ["idempotency-key", randomUUID()] : [])];
    const request = { path: `/api/games${path}`, method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return new Promise((resolve, reject) =>
      by.dispatch(request, {
        onConnect() {},
        onHeaders: (status: number) => status < 300 || reject(new Error(`${path}: ${status}`)),
        onData: (part: Buffer) => (hear(part), true),
        onComplete: () => resolve(),
        onError: reject,
      }),
    );
  }

  async function ask<Answer>(path: string, token: string, body?: object): Promise<Answer> {
    const parts: Buffer[] = [];
    await send(pool, path, token, (part) => parts.push(Buffer.from(part)), body);
    return JSON.parse(Buffer.concat(parts).toString());
  }

  const create = (actions: readonly Move[] = []) => ask<NewGame>("", hostKey, { ...RECORD, actions });

  const play = ({ id, tokens }: NewGame, move: Move) => send(pool, `/${id}/actions`, tokens.organiser, () => {}, move);

  async function watch(id: string, token: string) {
    const progress = new Progress();
    const stream = new Client(origin);
    const events = send(
      stream,
      `/${id}/events`,
      token,
      readEventIds((version) => progress.reach(version)),
    );
    // A stream that breaks later shows as a version that never comes.
    await Promise.race([events, progress.until(0)]);
    return { progress, stream };
  }

  async function open(viewers: number): Promise<Table> {
    const game = await create();
    const tokens = [...Object.values(game.tokens.players), game.tokens.spectator, game.tokens.organiser];
    if (tokens.length < viewers) throw new Error(`the campaign has only ${tokens.length} links`);
    const watchers = await Promise.all(tokens.slice(0, viewers).map((token) => watch(game.id, token)));
    const progresses = watchers.map(({ progress }) => progress);
    return {
      play: (move) => play(game, move),
      seenByAll: (version) => allReach(progresses, version),
      leave: () => watchers.forEach(({ stream }) => void stream.destroy()),
    };
  }

  return {
    ...server,
    create,
    play,
    open,
    read: ({ id, tokens }) => ask(`/${id}`, tokens.spectator),
    stop: () => pool.destroy().then(server.stop),
  };
}

/** Tells of each event's id once all of the event has come. */
function readEventIds(hear: (id: number) => void): (part: Buffer) => void {
  let rest: Buffer = Buffer.alloc(0);
  return (part) => {
    rest = rest.length === 0 ? part : Buffer.concat([rest, part]);
    for (let end = rest.indexOf("\n\n"); end >= 0; end = rest.indexOf("\n\n")) {
      const id = /^id: (\d+)/.exec(rest.toString("latin1", 0, 16))?.[1];
      if (id !== undefined) hear(Number(id));
      rest = rest.subarray(end + 2);
    }
  };
}
