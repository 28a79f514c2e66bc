import { call, isGameGone, isUnknownLink } from "./api.ts";

/** No log is longer, so the answer is empty. */
const PAST_THE_END = 2 ** 31 - 1;

/** What has become of a link. It is `unknown` when the server is away or the game is damaged. */
export type LinkState = "works" | "stopped" | "gone" | "unknown";

export function tryLink(game: string, token: string, path = `log?after=${PAST_THE_END}`): Promise<LinkState> {
  return call(`/games/${game}/${path}`, { token }).then(
    () => "works",
    (error: unknown) => (isGameGone(error) ? "gone" : isUnknownLink(error) ? "stopped" : "unknown"),
  );
}

export function isDead(state: LinkState | undefined): boolean {
  return state === "stopped" || state === "gone";
}
