import type { Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadRival } from "../rival/load.ts";
import { rivalVogen } from "../rival/vogen.ts";
import { SETUP } from "./campaign.ts";

interface Servers {
  Server(options: object): {
    app: { listen(port: number, host: string, listening: () => void): HttpServer };
  };
}

// boardgame.io's own server, which keeps its games in memory.
const { Server } = loadRival<Servers>("boardgame.io/server");
const { app } = Server({ games: [rivalVogen(SETUP)], origins: false });
// Its `run` would listen on every network.
const listener = app.listen(0, "127.0.0.1", () => console.log(`127.0.0.1:${(listener.address() as AddressInfo).port}`));
