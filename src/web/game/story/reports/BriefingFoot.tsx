import type { ReactElement } from "react";
import { Link } from "wouter";
import type { ToldBattle } from "../../../../club/chronicle.ts";
import { handOverAt } from "../../../../club/holders.ts";
import { playersOfMatch } from "../../../../engine/campaign.ts";
import { useSpeaker } from "../../../app/language.tsx";
import { useGame } from "../../context.ts";
import { useAnswer } from "../answers.ts";
import { Reports } from "./Reports.tsx";

export default function BriefingFoot({ match }: { match: string }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { guide, view, position, club, me } = useGame();
  const found = guide.campaign?.matches(view).find(({ id }) => id === match);
  if (!found) return undefined;
  const battle = { match, battle: found.battle, sides: playersOfMatch(found) };
  const Shown = found.decided && me !== undefined && handOverAt(club.handOvers, me) ? ReportsAsPlayed : Reports;
  return (
    <>
      <section className="card screen-only">
        <h2>{t("story.report.title")}</h2>
        <p className="faint">{t("story.report.hint")}</p>
        <Shown round={position.round} battle={battle} />
      </section>
      <p className="screen-only">
        <Link href={`/club/story/briefings?matches=${encodeURIComponent(match)}`}>{t("story.print.this")}</Link>
      </p>
    </>
  );
}

/** For someone who has taken a seat over. The chronicle knows whether the battle was theirs. */
function ReportsAsPlayed({ round, battle }: { round: number; battle: Omit<ToldBattle, "result"> }): ReactElement {
  const told = useAnswer("story").data?.rounds.find((each) => each.round === round);
  const names = told?.battles.find(({ match }) => match === battle.match)?.names;
  return <Reports round={round} battle={{ ...battle, names }} />;
}
