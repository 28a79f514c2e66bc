import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { useSpeaker } from "../app/language.tsx";
import { useOnlyVolunteering } from "../game/bots/use-duties.ts";
import { useGame } from "../game/context.ts";
import { ConfirmsItself } from "../game/deadlines/Countdown.tsx";
import { useMyWaits, useWaits, type WaitOn } from "../game/use-waits.ts";
import { Card } from "../parts/Card.tsx";
import { briefingPath } from "./campaign.ts";
import { Quiet } from "./Quiet.tsx";

/** More names than this would push the map off a phone. The list under the map has them all. */
const MOST_NAMED = 4;

interface Props {
  /** What a player reads who has no battle left. */
  readonly words: string;
  readonly forOrganiser: { readonly title: string; readonly words: string };
  readonly children?: ReactNode;
}

/** The Now card of someone who is not awaited: who is, in their own battles or else in the round. */
export function Awaited({ words, forOrganiser, children }: Props): ReactElement {
  const { t, list } = useSpeaker();
  const { narrator, isOrganiser } = useGame();
  const [mine, all] = [useMyWaits(), useWaits()];
  if (useOnlyVolunteering()) return <Quiet title={t("bots.volunteering")} words={t("bots.volunteering-hint")} />;
  if (isOrganiser) return <Quiet {...forOrganiser} />;

  const namesIn = ({ players }: WaitOn) =>
    players.length > 0 ? players.map(narrator.player) : [t("waiting.organiser")];
  const names = [...new Set((mine.length > 0 ? mine : all).flatMap(namesIn))];
  const more = names.length - MOST_NAMED;
  const named = more > 1 ? [...names.slice(0, MOST_NAMED), t("waiting.more", { more })] : names;
  return (
    <Card title={t("now.waiting", { names: list(named) })}>
      {mine.length === 0 && <p>{words}</p>}
      {mine.map(({ players, what, subjects, proposal }, row) => (
        <div key={row} className="stack tight">
          <p>
            <strong>{players.length > 0 ? list(players.map(narrator.player)) : t("role.organiser")}</strong>
            {" — "}
            {what}
          </p>
          {proposal && <ConfirmsItself proposal={proposal} />}
          <Link href={briefingPath(subjects.at(-1) ?? "")}>{t("proposal.to-battle")}</Link>
        </div>
      ))}
      {children}
    </Card>
  );
}
