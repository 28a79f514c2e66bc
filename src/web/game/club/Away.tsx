import type { ReactElement } from "react";
import { botOf } from "../../../club/bots-seated.ts";
import { awayIn } from "../../../club/club.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { Card } from "../../parts/Card.tsx";
import { useGame } from "../context.ts";
import { Player } from "../Player.tsx";
import { useAsk } from "../send.ts";

/** Who is away in this round and the next. */
export function Away(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { guide, view, club, position, mayActFor, narrator } = useGame();
  const ask = useAsk();
  if (position.phase === "over") return undefined;
  const rounds = [position.round, position.round + 1];
  const players = guide
    .standings(view)
    .filter(({ player, out }) => !out && !botOf(club, player))
    .map(({ player }) => player);
  const shown = guide
    .seats(view)
    .filter(
      ({ id }) => players.includes(id) && (mayActFor(id) || rounds.some((round) => awayIn(club, round).includes(id))),
    );
  return (
    <Card title={t("away.title")}>
      <p className="faint">{t("away.hint")}</p>
      <ul className="rows">
        {shown.map(({ id: player }) => (
          <li key={player} className="row apart">
            <Player id={player} />
            <span className="row">
              {rounds.map((round) => {
                const away = awayIn(club, round).includes(player);
                const mark = () => ask(`/away/${player}`, { method: "PUT", body: { round, away: !away } });
                const question =
                  !away && round === position.round ? t("away.sure", { name: narrator.player(player) }) : undefined;
                return (
                  <span key={round} className="row">
                    {away && <span className="tag bad">{t("away.is", { round })}</span>}
                    {mayActFor(player) && (
                      <Button question={question} onClick={mark}>
                        {t(away ? "away.back" : "away.mark", { round })}
                      </Button>
                    )}
                  </span>
                );
              })}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
