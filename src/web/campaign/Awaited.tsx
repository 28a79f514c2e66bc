import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { playersOfMatch } from "../../club/club-night.ts";
import { builtPhrase } from "../../engine/phrase.ts";
import { useSpeaker } from "../app/language.tsx";
import { useMatches } from "../game/club/use-matches.ts";
import { useGame } from "../game/context.ts";
import { ConfirmsItself } from "../game/deadlines/Countdown.tsx";
import { useWaits, type WaitOn } from "../game/use-waits.ts";
import { briefingPath } from "./campaign.ts";

/** More names than this would push the map off a phone. The list under the map has them all. */
const MOST_NAMED = 4;

/** What the viewer's own battles wait for. */
export function useMyWaits(): WaitOn[] {
  const { me } = useGame();
  const mine = useMatches().filter((match) => playersOfMatch(match).some((player) => player === me));
  return useWaits().filter(({ subjects }) => mine.some(({ id }) => subjects.includes(id)));
}

/** The Now card of someone who is not awaited: who is, in their own battles or else in the round. */
export function Awaited({ words, children }: { words: string; children?: ReactNode }): ReactElement {
  const { t, say, list } = useSpeaker();
  const { rules, narrator } = useGame();
  const [mine, all] = [useMyWaits(), useWaits()];
  const namesIn = ({ players }: WaitOn) =>
    players.length > 0 ? players.map(narrator.player) : [t("waiting.organiser")];
  const names = [...new Set((mine.length > 0 ? mine : all).flatMap(namesIn))];
  const more = names.length - MOST_NAMED;
  const named = more > 1 ? [...names.slice(0, MOST_NAMED), t("waiting.more", { more })] : names;
  return (
    <section className="card">
      <h2>{say(builtPhrase(`${rules}.now.waiting`, { names: list(named) }))}</h2>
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
    </section>
  );
}
