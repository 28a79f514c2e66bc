import type { ReactElement } from "react";
import { Link } from "wouter";
import { playersOfMatch } from "../../../../engine/campaign.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { useGame } from "../../context.ts";
import { Reports } from "./Reports.tsx";

export default function BriefingFoot({ match }: { match: string }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { guide, view, position } = useGame();
  const found = guide.campaign?.matches(view).find(({ id }) => id === match);
  if (!found) return undefined;
  const sides = playersOfMatch(found);
  return (
    <>
      <section className="card screen-only">
        <h2>{t("story.report.title")}</h2>
        <p className="faint">{t("story.report.hint")}</p>
        <Reports round={position.round} battle={{ match, battle: found.battle, sides }} />
      </section>
      <p className="screen-only">
        <Link href={`/club/story/briefings?matches=${encodeURIComponent(match)}`}>{t("story.print.this")}</Link>
      </p>
    </>
  );
}
