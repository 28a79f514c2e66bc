import { randomUUID } from "node:crypto";
import { known } from "../../src/engine/known.ts";
import { loadRival } from "../rival/load.ts";
import { SETUP } from "./campaign.ts";
import { startNode } from "./process.ts";
import { allReach, Progress, type Contender, type Table } from "./table.ts";

interface Socket {
  on(event: "message", hear: (packet: Buffer) => void): void;
  send(packet: string): void;
  terminate(): void;
}

/** Socket.IO's packets, by how they start. */
const [OPENED, PING, PONG, JOIN, EVENT] = ["0", "2", "3", "40/vogen,", "42/vogen,"];
const VERSION = '"_stateID":';

/** Its viewers speak its protocol over a WebSocket. Like ours, they take in each message whole and read only its version. */
export async function startRival(): Promise<Contender> {
  const WebSocket = loadRival<new (url: string) => Socket>("ws");
  const server = await startNode(["bench/dist/rival-server.child.js"]);

  async function watch(match: string, seat: number) {
    const progress = new Progress();
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event: unknown[]) => socket.send(EVENT + JSON.stringify(event));
    const players = SETUP.players.length;
    socket.on("message", (packet) => {
      const start = packet.toString("latin1", 0, EVENT.length);
      if (start === EVENT) {
        const at = packet.indexOf(VERSION);
        if (at >= 0) progress.reach(parseInt(packet.toString("latin1", at + VERSION.length, at + VERSION.length + 10)));
      } else if (start === JOIN) emit("sync", match, seat < players ? String(seat) : undefined, undefined, players);
      else if (start === PING) socket.send(PONG);
      else if (start.startsWith(OPENED)) socket.send(JOIN);
    });
    await progress.until(0);
    return { progress, socket, emit };
  }

  async function open(viewers: number): Promise<Table> {
    const match = randomUUID();
    const watchers: Awaited<ReturnType<typeof watch>>[] = [];
    // One at a time, since the first makes the match.
    for (let seat = 0; seat < viewers; seat += 1) watchers.push(await watch(match, seat));
    const sender = known(watchers[0], "viewer");
    const progresses = watchers.map(({ progress }) => progress);
    let version = 0;
    return {
      play({ dice, ...action }) {
        const move = { type: "MAKE_MOVE", payload: { type: "act", args: [action, dice], playerID: "0" } };
        sender.emit("update", move, version, match, "0");
        version += 1;
        // It has no acknowledgement but the update, which it sends before it writes.
        return sender.progress.until(version);
      },
      seenByAll: (version) => allReach(progresses, version),
      leave: () => watchers.forEach(({ socket }) => socket.terminate()),
    };
  }

  return { ...server, open };
}
