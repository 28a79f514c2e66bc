import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { CampaignRules } from "../../campaign/CampaignRules.tsx";
import { Card } from "../../parts/Card.tsx";
import { Ruling } from "../../parts/Ruling.tsx";
import { useVogen } from "../use-vogen.ts";
import { Effects, Locations } from "./Locations.tsx";

export default function RulesPage(): ReactElement {
  const { t, number } = useSpeaker();
  const { options, pack, players } = useVogen().setup;
  const { armySizes, fortifications } = pack;
  return (
    <CampaignRules>
      <Card title={t("vogen.rules.aim")}>
        <p>{t("vogen.rules.aim-text")}</p>
        <Ruling>{t("vogen.rules.length", { rounds: options.rounds })}</Ruling>
        <Ruling>{t("vogen.rules.winner")}</Ruling>
        {players.some(({ team }) => team !== undefined) && <Ruling>{t("vogen.rules.teams")}</Ruling>}
        <p>{t("vogen.rules.starts", { players: pack.roadStartsUpTo })}</p>
        <Ruling>{t("vogen.rules.starts-ruling")}</Ruling>
      </Card>
      <Card title={t("vogen.phase.orders")}>
        <p>
          {t("vogen.rules.orders")} {t(`vogen.rules.order-${options.turnOrder}`)}
        </p>
        {options.turnOrder === "rotating" && <Ruling>{t("vogen.rules.rotating-ruling")}</Ruling>}
        <ul>
          <li>{t("vogen.rules.place")}</li>
          <li>{t("vogen.rules.fortify", { most: fortifications.most })}</li>
        </ul>
        <Ruling>{t("vogen.rules.pass")}</Ruling>
        <p>{t("vogen.rules.holding")}</p>
        <Ruling>{t(`vogen.rules.held-by-${options.contestedHolder}`)}</Ruling>
        <Ruling>{t("vogen.rules.earlier-pin")}</Ruling>
      </Card>
      <Card title={t("vogen.phase.battles")}>
        <p>{t("vogen.rules.battles", { points: fortifications.points })}</p>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("vogen.rules.squares-held")}</th>
              <th scope="col" className="figure">
                {t("vogen.rules.army")}
              </th>
            </tr>
          </thead>
          <tbody>
            {armySizes.map(({ squares, points }, row) => {
              const next = armySizes[row + 1];
              return (
                <tr key={squares}>
                  <th scope="row">{next ? `${squares}–${next.squares - 1}` : `${squares}+`}</th>
                  <td className="figure">{number(points)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <Ruling>{t("vogen.rules.briefing-fixed")}</Ruling>
        <p>{t("vogen.rules.merge")}</p>
        <Ruling>{t("vogen.rules.merge-ruling")}</Ruling>
        <p>{t("vogen.rules.draw")}</p>
        <Ruling>{t("vogen.rules.draw-ruling")}</Ruling>
      </Card>
      <Card title={t("rules.round-end")}>
        <p>{t("vogen.rules.round-end-text")}</p>
      </Card>
      <Locations />
      <Effects />
    </CampaignRules>
  );
}
