import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { known } from "../../src/engine/known.ts";
import { withFolder } from "../load/process.ts";
import { median, type Figure } from "../measure.ts";
import { HOST_KEY, openClub } from "./club.ts";
import { makeHeavyRequests, type Scene } from "./requests.ts";

/** A longest wait is one sample, and the disk has slow moments of its own. */
const RUNS = 3;

/** For each heavy request, the longest that another game waits for an action, against 20 ordinary actions. */
export async function holdUpFigures(): Promise<Figure[]> {
  const runs: Figure[][] = [];
  while (runs.length < RUNS) runs.push(await oneRun());
  const across = (at: number) => runs.map((run) => known(run[at], "figure").value);
  return known(runs[0], "run").map((figure, at) => ({
    ...figure,
    name: `${figure.name} (worst ${Math.max(...across(at)).toFixed(2)})`,
    value: median(across(at)),
  }));
}

function oneRun(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const channel = createServer((notice, answer) => {
      if (notice.headers["content-type"]?.startsWith("multipart/")) channel.emit("picture");
      notice.resume().on("end", () => answer.end("{}"));
    });
    await once(channel.listen(0, "127.0.0.1"), "listening");
    const webhooks = `http://127.0.0.1:${(channel.address() as AddressInfo).port}`;
    let club = await openClub(folder, webhooks);
    const neighbour = fork("bench/dist/neighbour.child.js", [HOST_KEY]);
    await once(neighbour, "message");
    const tell = async (word: number | "stop"): Promise<number> => (
      neighbour.send(word),
      (await once(neighbour, "message"))[0]
    );
    const ordinaries: number[] = [];
    const waits = new Map<string, number>();
    const scene: Scene = {
      folder,
      webhook: `${webhooks}/club`,
      nextPicture: () => once(channel, "picture"),
      ask: (...asked) => club.ask(...asked),
      async restart() {
        await club.stop();
        club = await openClub(folder, webhooks);
      },
      async time<Result>(name: string, work: () => Promise<Result>) {
        ordinaries.push(await tell(club.port));
        const result = await work();
        waits.set(name, await tell("stop"));
        return result;
      },
    };
    try {
      await makeHeavyRequests(scene);
    } finally {
      await club.stop();
      channel.close();
      neighbour.disconnect();
    }
    const ordinary = median(ordinaries);
    return [
      { name: "20 ordinary actions", value: ordinary, unit: "ms" },
      ...Array.from(waits, ([name, wait]) => ({ name, value: wait / ordinary, unit: "times that", most: 1 })),
    ];
  });
}
