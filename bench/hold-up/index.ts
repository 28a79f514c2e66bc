import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { withFolder } from "../load/process.ts";
import { median, type Figure } from "../measure.ts";
import { openClub } from "./club.ts";
import { Neighbour } from "./neighbour.ts";
import { makeHeavyRequests, type Scene } from "./requests.ts";

/** For each heavy request, the longest that another game waits for an action, against 20 ordinary actions. */
export function holdUpFigures(): Promise<Figure[]> {
  return withFolder(async (folder) => {
    const channel = createServer((notice, answer) => {
      if (notice.headers["content-type"]?.startsWith("multipart/")) channel.emit("picture");
      notice.resume().on("end", () => answer.end("{}"));
    });
    await once(channel.listen(0, "127.0.0.1"), "listening");
    const webhooks = `http://127.0.0.1:${(channel.address() as AddressInfo).port}`;
    let club = await openClub(folder, webhooks);
    const neighbour = new Neighbour();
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
        let result: Result | undefined;
        waits.set(name, await neighbour.longestWait(club, async () => (result = await work())));
        return result as Result;
      },
    };
    try {
      await makeHeavyRequests(scene);
    } finally {
      await club.stop();
      channel.close();
    }
    const ordinary = median(neighbour.ordinary);
    return [
      { name: "20 ordinary actions", value: ordinary, unit: "ms" },
      ...Array.from(waits, ([name, wait]) => ({ name, value: wait / ordinary, unit: "times that", most: 1 })),
    ];
  });
}
