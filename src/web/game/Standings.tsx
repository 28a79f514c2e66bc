import type { ReactElement } from "react";
import { builtPhrase } from "../../engine/phrase.ts";
import type { Standing } from "../../engine/rule-set.ts";
import { teamNames } from "../../engine/seat.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "./context.ts";
import { Player } from "./Player.tsx";

/** The present standings, unless others are given. */
export function Standings(given: { standings?: readonly Standing[] }): ReactElement {
  const { t, say, number } = useSpeaker();
  const { guide, view, me } = useGame();
  const standings = given.standings ?? guide.standings(view);
  const columns = Object.keys(standings[0]?.figures ?? {});
  const seats = guide.seats(view);
  const teams = teamNames(seats);
  const teamOf = (player: string) => teams.get(seats.find(({ id }) => id === player)?.team ?? "");
  const staying = guide.campaign?.staying(view);
  const hasWithdrawn = (player: string) => staying?.every(({ id }) => id !== player);
  return (
    <table className="standings">
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span className="unseen">{t("standings.rank")}</span>
          </th>
          <th scope="col">{t("standings.player")}</th>
          {columns.map((column) => (
            <th key={column} scope="col" className="figure">
              {say(builtPhrase(`${guide.id}.column.${column}`))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ player, rank, figures, out, leadsBy }) => {
          const team = teamOf(player);
          return (
            <tr key={player} className={player === me ? "standings-me" : undefined}>
              <td>{rank}</td>
              <th scope="row">
                <Player id={player} /> {team !== undefined && <span className="faint">{t("game.team", { team })}</span>}{" "}
                {leadsBy && <span className="tag">{say(builtPhrase(`${guide.id}.leads.${leadsBy}`))}</span>}
                {out && (
                  <span className="tag">{t(hasWithdrawn(player) ? "standings.withdrawn" : "standings.out")}</span>
                )}
              </th>
              {columns.map((column) => (
                <td key={column} className="figure">
                  {number(figures[column] ?? 0)}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
