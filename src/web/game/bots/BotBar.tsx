import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { botOf, botsRest } from "../../../club/bots-seated.ts";
import { isClubFact } from "../../../club/club.ts";
import { issuedToken } from "../../app/keyring.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { sentencesOf } from "../log/sentences.ts";
import { useLog } from "../log/use-log.ts";
import { useAsk } from "../send.ts";
import { Button } from "../../parts/Button.tsx";
import { useDuties } from "./use-duties.ts";
import "./bots.css";

/** The same as the Latest card's, so that one request serves both. */
const RECENT = 3;

/** What this viewer should know of the game's bots, above its first page. */
export default function BotBar(): ReactElement | undefined {
  const { guide, view, club, version, position } = useGame();
  if (position.phase === "over") return undefined;
  if (botsRest(club, guide.seats(view), version)) return <Resting />;
  if (guide.campaign) return <Duties />;
  return club.bots?.length ? <LastMove /> : <Offer />;
}

function Bar({ children }: { children: ReactNode }): ReactElement {
  return <div className="game-banner bot-bar row screen-only">{children}</div>;
}

function Resting(): ReactElement {
  const { t } = useSpeaker();
  const { club, isOrganiser } = useGame();
  const ask = useAsk();
  const first = club.bots?.find(({ round }) => round === undefined);
  return (
    <Bar>
      {t("bots.resting")}
      {isOrganiser && first && (
        <Button
          onClick={() =>
            ask(`/bots/${first.player}`, { method: "PUT", body: { kind: first.kind, battles: first.battles } })
          }
        >
          {t("bots.go-on")}
        </Button>
      )}
    </Bar>
  );
}

function Duties(): ReactElement {
  const { t } = useSpeaker();
  const { club, position, me } = useGame();
  const mine = me === undefined ? undefined : botOf(club, me, position.round);
  const duties = useDuties();
  return (
    <>
      {mine && (
        <Bar>
          {t(mine.round === undefined ? "bots.has-seat" : "bots.stands-in")}
          <Link href="/club/people">{t("club.people")}</Link>
        </Bar>
      )}
      {duties.map(({ id, ...values }) => (
        <Bar key={id}>
          <span>
            {t("bots.volunteer", values)} <Link href={`/battles/${id}`}>{t("battle.briefing")}</Link>
          </span>
        </Bar>
      ))}
    </>
  );
}

/** The turn comes back as soon as a bot has moved, so what it did is said where the player is looking. */
function LastMove(): ReactElement {
  const { t } = useSpeaker();
  const game = useGame();
  const { data: log = [] } = useLog(RECENT);
  const last = log.find(({ facts }) => !facts.every(isClubFact));
  const [said] =
    last?.actor.role === "bot" ? sentencesOf({ facts: last.facts.filter((fact) => !isClubFact(fact)) }, game) : [];
  const seated = (game.club.bots ?? []).map(({ player }) => t("bots.ready", { name: game.narrator.player(player) }));
  // A roll has a card of its own below, so here it is only read aloud.
  const hasCard = last?.dice.length !== 0;
  return (
    <Bar>
      <span className="bot-said">{said === undefined || hasCard ? seated.join(" ") : said}</span>
      <span className="unseen" role="status">
        {said}
      </span>
    </Bar>
  );
}

/** A demo's visitor holds all of its links, and so can seat a bot as its organiser. */
function Offer(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { id, guide, view, me } = useGame();
  const ask = useAsk();
  const token = issuedToken(id, { role: "organiser" });
  const other = guide.seats(view).find((seat) => seat.id !== me);
  if (me === undefined || !token || !other) return undefined;
  return (
    <Bar>
      <Button onClick={() => ask(`/bots/${other.id}`, { method: "PUT", token, body: {} })}>{t("bots.offer")}</Button>
    </Bar>
  );
}
