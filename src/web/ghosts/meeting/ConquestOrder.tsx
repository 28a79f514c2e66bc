import type { ReactElement } from "react";
import { meetingOf } from "../../../rules/ghosts/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { Card } from "../../parts/Card.tsx";
import { Die } from "../../parts/Die.tsx";
import { useGhosts } from "../use-ghosts.ts";

export function ConquestOrder(): ReactElement {
  const { t } = useSpeaker();
  const { order, ties, absent, passed, turn } = meetingOf(useGhosts().view);
  const rolls = ties.flat();
  return (
    <Card title={t("roll.conquest-order")}>
      <table className="standings">
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {t("standings.player")}
            </th>
            <th scope="col" className="figure">
              {t("ghosts.column.sectors")}
            </th>
            {rolls.length > 0 && <th scope="col">{t("ghosts.order.ties")}</th>}
          </tr>
        </thead>
        <tbody>
          {order.map(({ player, sectors }, place) => (
            <tr key={player} className={player === turn ? "standings-me" : undefined} aria-current={player === turn}>
              <td>{place + 1}</td>
              <th scope="row">
                <Player id={player} />{" "}
                {absent.includes(player) && <span className="tag">{t("ghosts.order.absent")}</span>}
                {passed.includes(player) && <span className="tag">{t("ghosts.order.passed")}</span>}
              </th>
              <td className="figure">{sectors}</td>
              {rolls.length > 0 && (
                <td>
                  <span className="row">
                    {rolls
                      .filter((roll) => roll.player === player)
                      .map(({ face, tier }, index) => (
                        <span key={index} className="figure">
                          <Die face={face} />
                          {tier > 0 && `+${tier}`}
                        </span>
                      ))}
                  </span>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {rolls.length > 0 && <p className="faint">{t("ghosts.order.hint")}</p>}
    </Card>
  );
}
