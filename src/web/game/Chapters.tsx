import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Link } from "wouter";
import type { Chapter } from "../../club/club.ts";
import { gamePath, knownLinks } from "../app/keyring.ts";
import { useSpeaker } from "../app/language.tsx";
import { tryLink } from "../app/try-link.ts";
import { useGame } from "./context.ts";

/** With no token, the chapter is there but this device has no link to it. */
type Way = Chapter & { readonly token?: string };

/** The way on from a finished campaign: to its next chapter, or for the organiser to starting one. */
export function NextChapter(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { club, isOrganiser, demo, hasChapters } = useGame();
  const next = useWay(club.next);
  if (next) return <Onward {...next} />;
  if (next === undefined || !isOrganiser || demo || !hasChapters) return undefined;
  return (
    <Link href="/next-chapter" className="button">
      {t("chapter.start")}
    </Link>
  );
}

/** A campaign that an amendment has reopened has no winners' card to show the way on. */
export function ChapterBar(): ReactElement | undefined {
  const { club, position } = useGame();
  const next = useWay(position.winners.length === 0 ? club.next : undefined);
  if (!next) return undefined;
  return (
    <div className="game-banner row screen-only">
      <Onward {...next} look="" />
    </div>
  );
}

export function PreviousChapter(): ReactElement | undefined {
  const { t } = useSpeaker();
  const previous = useWay(useGame().club.previous);
  if (!previous?.token) return undefined;
  return (
    <Link href={`~${gamePath(previous.game, previous.token)}`} className="button">
      {labelOf(t("chapter.previous"), previous)}
    </Link>
  );
}

function Onward({ look = "button primary", ...next }: Way & { look?: string }): ReactElement {
  const { t } = useSpeaker();
  const label = labelOf(t("chapter.next"), next);
  if (!next.token) return <p>{t("chapter.no-link", { label })}</p>;
  return (
    <Link href={`~${gamePath(next.game, next.token)}`} className={look}>
      {label}
    </Link>
  );
}

const labelOf = (words: string, { title }: Chapter) => [words, title].filter(Boolean).join(": ");

/** Finds a link that opens another chapter. Null if there is no such chapter any more, and undefined until it knows. */
function useWay(chapter: Chapter | undefined): Way | null | undefined {
  const { token: own, viewer } = useGame();
  const { data } = useQuery({
    queryKey: ["chapter", chapter?.game, own],
    enabled: chapter !== undefined,
    gcTime: 0,
    async queryFn(): Promise<Way | null> {
      if (!chapter) return null;
      const kept = knownLinks().filter(({ game, holder }) => game === chapter.game && holder.role === viewer.role);
      for (const token of new Set([own, ...kept.map((link) => link.token)])) {
        const state = await tryLink(chapter.game, token);
        if (state === "gone") return null;
        if (state !== "stopped") return { ...chapter, token };
      }
      return chapter;
    },
  });
  return chapter ? data : null;
}
