import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState, type ReactElement } from "react";
import { amendmentIn } from "../../../engine/history.ts";
import type { Entry, LoggedAction } from "../../../engine/log.ts";
import { call, randomKey } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { useGame } from "../context.ts";
import { sentencesOf } from "../log/sentences.ts";
import { useLog } from "../log/use-log.ts";
import { useAsk } from "../send.ts";

/** The same as the Latest card's, so that one request serves both. */
const RECENT = 3;

/** Shows only while the player has an action that they may take back. */
export function TakeBack(): ReactElement | undefined {
  const { t } = useSpeaker();
  const game = useGame();
  const { id, token, version, me } = game;
  const ask = useAsk();
  const [{ asked, seen }, setVersions] = useState({ asked: version, seen: version });
  const log = useLog(RECENT);
  const { data, isSuccess, isPlaceholderData } = useQuery({
    queryKey: ["take-back", id, token, asked],
    queryFn: () => call<{ last: LoggedAction | null }>(`/games/${id}/take-back`, { token }),
    enabled: me !== undefined,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  const last = data?.last;

  // Once the answer is no, only this player's own doing or an amendment can change it.
  const couldOpen = (entry: Entry) =>
    (entry.actor.role === "player" && entry.actor.player === me) || amendmentIn(entry);
  if (seen !== version && !log.isPending && !log.isPlaceholderData) {
    const news = log.data?.filter(({ seq }) => seq > seen) ?? [];
    const stillNo = isSuccess && !isPlaceholderData && !last && news.length === version - seen && !news.some(couldOpen);
    setVersions({ asked: stillNo ? asked : version, seen: version });
  }

  if (!last) return undefined;
  return (
    <Button
      look="quiet"
      question={t("take-back.sure", { what: sentencesOf(last, game)[0] ?? "" })}
      onClick={() => ask(`/log/${last.seq}/take-back`, { idempotencyKey: randomKey() })}
    >
      {t("take-back.button")}
    </Button>
  );
}
