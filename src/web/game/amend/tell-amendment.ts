import type { Amendment } from "../../../engine/log.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { LiveGame } from "../context.ts";
import { sentencesOf } from "../log/sentences.ts";

/** `name` is whoever made it. */
export function tellAmendment(fact: Amendment, name: string, { t }: Speaker, game: LiveGame): string[] {
  const { was, reason, revised, fell, returned = [], undoes } = fact;
  const what = sentencesOf(was, game)[0] ?? "";
  if (reason === undefined) return [t("amend.log.taken-back", { name, what })];
  return [
    t(undoes === undefined ? "amend.log.amended" : "amend.log.undone", { round: was.round, what }),
    t("log.reason", { reason }),
    ...revised.map((deed) => t("amend.log.now", { what: sentencesOf(deed, game).join(" ") })),
    ...(returned.length > 0 ? [t("amend.log.returned", { count: returned.length })] : []),
    ...(fell.length > 0 ? [t("amend.log.fell", { count: fell.length })] : []),
  ];
}
