import type { ReactElement } from "react";
import { Link } from "wouter";
import { absentIn } from "../../../club/bots-seated.ts";
import { fighterOf, opponentsIn, type Fighter, type Match } from "../../../engine/campaign.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { clubTime } from "../deadlines/club-time.ts";
import { TooLate } from "../deadlines/Countdown.tsx";
import { useMatches } from "./use-matches.ts";
import { useNow } from "./use-now.ts";

/** What a player must know to turn up: whether they are marked away, and whom they meet and when. */
export function Reminders(): ReactElement | undefined {
  const { t, language } = useSpeaker();
  const { club, guide, view, position, narrator, me } = useGame();
  const [now, matches] = [useNow(), useMatches()];
  if (me === undefined || !guide.campaign) return undefined;
  const staying = position.phase !== "over" && guide.campaign.staying(view).some(({ id }) => id === me);
  const cancelled = club.cancelled?.filter(({ players, at }) => players.includes(me) && Date.parse(at) > now);
  // An amendment can bring a battle back, but not its date.
  const isToFight = (id: string) => matches.some((match) => match.id === id && !match.decided && fighterOf(match, me));
  return (
    <>
      {cancelled?.map(({ match, battle, at, why }, row) => (
        <p key={row} className="bad">
          {t("log.club/date-cancelled", {
            place: narrator.label("battle", battle),
            when: clubTime(at, language, club),
            why: why !== "players" && isToFight(match) ? "open" : why,
          })}
        </p>
      ))}
      {staying && absentIn(club, position.round).includes(me) && (
        <p>
          {t("reminder.away", { round: position.round })} <Link href="/club/people">{t("reminder.come-back")}</Link>
        </p>
      )}
      {staying && matches.map((match) => <AboutMatch key={match.id} match={match} me={me} />)}
    </>
  );
}

function AboutMatch({ match, me }: { match: Match; me: PlayerId }): ReactElement | undefined {
  const { t, language } = useSpeaker();
  const { club, narrator, position } = useGame();
  const mine = fighterOf(match, me);
  if (!mine || match.decided) return undefined;

  const date = club.dates?.find((each) => each.match === match.id);
  const opponents = opponentsIn(match, me);
  const state = date?.agreed ? "agreed" : date && opponents.includes(date.by) ? "theirs" : "mine";
  const name = narrator.players(date && state === "theirs" ? [date.by] : opponents);
  const aboutOther = ({ player, garrison }: Fighter) => [
    garrison && t("reminder.they-stand-in", { name: narrator.player(player), owner: narrator.player(garrison) }),
    absentIn(club, position.round).includes(player) && t("reminder.opponent-away", { name: narrator.player(player) }),
  ];
  const notes = [
    mine.garrison && t("reminder.you-stand-in", { owner: narrator.player(mine.garrison) }),
    ...match.fighters.filter((each) => each !== mine).flatMap(aboutOther),
    date &&
      t(match.fighters.length > 2 ? "reminder.group-date" : "reminder.date", {
        state,
        name,
        when: clubTime(date.at, language, club),
      }),
  ].filter(Boolean);
  if (notes.length === 0) return undefined;
  return (
    <p>
      <Link href={`/battles/${match.id}`}>{narrator.label("battle", match.battle)}</Link>: {notes.join(" ")}{" "}
      {date && <TooLate at={date.at} />}
    </p>
  );
}
