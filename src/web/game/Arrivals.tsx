import type { ReactElement } from "react";
import { phrase } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { useSpeaker } from "../app/language.tsx";
import { Button } from "../parts/Button.tsx";
import { Card } from "../parts/Card.tsx";
import { useGame } from "./context.ts";
import { clubTime } from "./deadlines/club-time.ts";
import { Player } from "./Player.tsx";
import { useAsk } from "./send.ts";

/** Who came to the club first this round. `expected` are those who have yet to move. */
export function Arrivals({ expected }: { expected: readonly PlayerId[] }): ReactElement {
  const { t, language } = useSpeaker();
  const { club, me, mayActFor, narrator } = useGame();
  const ask = useAsk();
  const absent = expected.filter((player) => !club.arrivals.some((arrival) => arrival.player === player));
  return (
    <Card title={t("arrivals.title")}>
      {club.arrivals.length === 0 ? (
        <p className="faint">{t("arrivals.nobody")}</p>
      ) : (
        <ol className="rows">
          {club.arrivals.map(({ player, at }, index) => (
            <li key={player} className="heading-row">
              <span>
                {index + 1}. <Player id={player} />{" "}
                <span className="faint">
                  {clubTime(at, language, club)}
                  {!expected.includes(player) && ` · ${t("arrivals.moved")}`}
                </span>
              </span>
              {mayActFor(player) && expected.includes(player) && (
                <Button look="quiet" onClick={() => ask(`/arrivals/${player}`, { method: "DELETE" })}>
                  {t("app.undo")}
                </Button>
              )}
            </li>
          ))}
        </ol>
      )}
      {absent.some(mayActFor) && (
        <div className="row">
          {absent.filter(mayActFor).map((player) => (
            <Button key={player} onClick={() => ask(`/arrivals/${player}`)}>
              {player === me ? t("arrivals.i-am-here") : narrator.say(phrase("arrivals.is-here", { player }))}
            </Button>
          ))}
        </div>
      )}
    </Card>
  );
}
