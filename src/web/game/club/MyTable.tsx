import type { ReactElement } from "react";
import { Link } from "wouter";
import { fighterOf } from "../../../engine/campaign.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { clubDay } from "../deadlines/club-time.ts";
import { useNightMatches } from "./use-matches.ts";
import { useNight } from "./use-night.ts";

/** Where the player's next game is on the club night. */
export function MyTable(): ReactElement | undefined {
  const { t, language } = useSpeaker();
  const { me } = useGame();
  const night = useNight();
  const mine = useNightMatches().filter((match) => !match.decided && fighterOf(match, me));
  const next = night?.games.find(({ match }) => mine.some(({ id }) => id === match));
  if (!night || !next) return undefined;
  const { table, sitting } = next;
  return <Link href="/club/tonight">{t("tonight.mine", { day: clubDay(night.date, language), table, sitting })}</Link>;
}
