import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { conquestTargets } from "../../../rules/ghosts/previews.ts";
import { call } from "../../app/api.ts";
import { useGhosts } from "../use-ghosts.ts";

const FOLLOW_MS = 1000;

export interface Picking {
  readonly selected: string | undefined;
  /** What the awaited player was last heard to pick. */
  readonly picked: string | undefined;
  select(territory?: string): void;
}

/**
 * The sector that is selected. A choice made for one `task` must not open a sheet, or stand as the answer, in the next.
 * A pick of a sector to conquer goes to the server, and a page that `follows` takes another device's as its own.
 */
export function usePointer({ task = "", follows = false }: { task?: string; follows?: boolean }): Picking {
  const { id, token, view, version, me, mayActFor } = useGhosts();
  const path = `/games/${id}/pointer`;
  const turn = view.phase === "conquest" ? view.meeting?.turn : undefined;
  const isTarget = (territory?: string | null) =>
    turn && conquestTargets(view, turn).some((each) => each === territory);
  const occasion = [view.round, view.phase, turn, view.meeting?.attempts.length, task].join();
  const [tapped, setTapped] = useState<{ territory?: string; occasion: string }>();

  const { data } = useQuery({
    queryKey: ["pointer", id, version],
    queryFn: () => call<{ territory: string | null }>(path, { token }),
    enabled: follows && Boolean(turn) && turn !== me,
    refetchInterval: FOLLOW_MS,
  });
  const picked = (follows && isTarget(data?.territory) && data?.territory) || undefined;
  const [followed, setFollowed] = useState<string>();
  if (picked !== followed) {
    setFollowed(picked);
    if (picked) setTapped({ territory: picked, occasion });
  }

  return {
    picked,
    selected: tapped?.occasion === occasion ? tapped.territory : undefined,
    select(territory) {
      setTapped({ territory, occasion });
      // It is only for the projector, so a player is not troubled if it fails.
      if (turn && mayActFor(turn) && isTarget(territory))
        call(path, { method: "PUT", token, body: { territory } }).catch(() => undefined);
    },
  };
}
