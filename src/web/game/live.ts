import { useQuery, useQueryClient, type QueryClient } from "@tanstack/react-query";
import { createParser } from "eventsource-parser";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { Snapshot } from "../../club/game.ts";
import { ApiError, call, isUnknownLink, request } from "../app/api.ts";

/** Over two of the server's heartbeats. A phone that leaves the wifi gets no error, only silence. */
const SILENCE_MS = 45_000;
const RETRY_MS = 1500;
/** The host can bring back a game that is in either state. */
const MENDABLE = ["game-gone", "game-damaged"];
const LOOK_AGAIN_MS = 10_000;

const snapshotKey = (id: string, token: string) => ["snapshot", id, token];

/** An answer and a live event may cross, so the later version wins. */
export function receive(client: QueryClient, id: string, token: string, snapshot: Snapshot): void {
  client.setQueryData<Snapshot>(snapshotKey(id, token), (have) =>
    have && have.version >= snapshot.version ? have : snapshot,
  );
}

export interface Live {
  readonly snapshot?: Snapshot;
  readonly error: Error | null;
  readonly cutOff: boolean;
}

export function useLive(id: string, token: string): Live {
  const client = useQueryClient();
  const [cutOff, setCutOff] = useState(false);
  const visible = useSyncExternalStore(onVisibilityChange, () => document.visibilityState === "visible");
  const { data, error, refetch, isSuccess } = useQuery({
    queryKey: snapshotKey(id, token),
    queryFn: () => call<Snapshot>(`/games/${id}`, { token }),
    staleTime: Infinity,
  });
  const history = useRef<string | null>(undefined);

  // Asked aside, so that the page keeps saying what is wrong until it is mended.
  const isMendable = error instanceof ApiError && MENDABLE.includes(error.code ?? "");
  useEffect(() => {
    if (!visible || !isMendable) return;
    const look = () =>
      request(`/games/${id}`, { token }).then(
        () => client.invalidateQueries({ predicate: ({ queryKey }) => queryKey.includes(id) }),
        () => {},
      );
    const timer = setInterval(() => void look(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [id, token, visible, isMendable, client]);

  // A browser allows six connections to a server, so a hidden tab gives its own up.
  useEffect(() => {
    if (!visible || !isSuccess) return;
    const leaving = new AbortController();
    void (async () => {
      while (!leaving.signal.aborted) {
        const fault = await listen(id, token, leaving.signal, (snapshot, of) => {
          setCutOff(false);
          // A stream's own order is right even if the host has gone back to a backup.
          client.setQueryData(snapshotKey(id, token), snapshot);
          // What was fetched for a version no longer holds for that version of a restored game.
          if (history.current !== undefined && history.current !== of) {
            const isOfGame = (key: readonly unknown[]) => key.includes(id) && key[0] !== "snapshot";
            client.removeQueries({ type: "inactive", predicate: ({ queryKey }) => isOfGame(queryKey) });
            void client.invalidateQueries({ predicate: ({ queryKey }) => isOfGame(queryKey) });
          }
          history.current = of;
        }).catch((error: unknown) => error);
        if (leaving.signal.aborted) return;
        if (isUnknownLink(fault)) return void refetch();
        setCutOff(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    })();
    return () => leaving.abort();
  }, [id, token, visible, isSuccess, client, refetch]);

  return { snapshot: data, error, cutOff };
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** `EventSource` cannot send a token in a header, and in the address it would reach logs. */
async function listen(
  id: string,
  token: string,
  leaving: AbortSignal,
  hear: (snapshot: Snapshot, history: string | null) => void,
): Promise<void> {
  const line = new AbortController();
  const hangUp = () => line.abort();
  leaving.addEventListener("abort", hangUp);
  let silence = setTimeout(hangUp, SILENCE_MS);
  try {
    const { body, headers } = await request(`/games/${id}/events`, { token, signal: line.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data), headers.get("warroom-history")) });
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
      parser.feed(part.value);
    }
  } finally {
    clearTimeout(silence);
    leaving.removeEventListener("abort", hangUp);
  }
}
