import type { ReactElement } from "react";
import { own } from "../../../engine/known.ts";
import { FEATURES } from "../../../rules/ghosts/features.ts";
import { useSpeaker } from "../../app/language.tsx";
import { CampaignRules } from "../../campaign/CampaignRules.tsx";
import { Card } from "../../parts/Card.tsx";
import { Ruling } from "../../parts/Ruling.tsx";
import { signed } from "../../parts/signed.ts";
import { Features } from "../board/Legend.tsx";
import { ControlSource, ControlTable } from "../ControlTable.tsx";
import { useGhosts } from "../use-ghosts.ts";

export default function RulesPage(): ReactElement {
  const { t, text, list } = useSpeaker();
  const { options, pack } = useGhosts().setup;
  const rules = list(Object.values(pack.specialRules).map(({ name }) => text(name)));
  const table = { ...pack.controlPoints, ...options.controlPoints };
  return (
    <CampaignRules>
      <Card title={t("ghosts.rules.aim")}>
        <p>{t("ghosts.rules.aim-text", { rounds: pack.hive.roundsToWin })}</p>
        <p>{t("ghosts.rules.ownership")}</p>
        <p>{t("ghosts.rules.hive")}</p>
        <Ruling>{t("ghosts.rules.hive-ruling")}</Ruling>
      </Card>
      <Card title={t("ghosts.map")}>
        <Features features={FEATURES} />
        <Ruling>{t("ghosts.rules.building")}</Ruling>
      </Card>
      <Card title={t("ghosts.phase.orders")}>
        <p>{t("ghosts.rules.orders", { points: pack.movementPoints })}</p>
        <Ruling>{t(`ghosts.rules.plans-${options.openPlans ? "open" : "sealed"}`)}</Ruling>
        <p>{t("ghosts.rules.orders-close")}</p>
        <Ruling>{t("ghosts.rules.march-ruling")}</Ruling>
      </Card>
      <Card title={t("ghosts.phase.battles")}>
        <p>{t("ghosts.rules.marches")}</p>
        <Ruling>{t("ghosts.rules.lapse")}</Ruling>
        <Ruling>{t("ghosts.rules.early")}</Ruling>
        <p>{t("ghosts.rules.army", pack.army)}</p>
        <p>{t("ghosts.rules.bastion", { ...pack.bastion, rules })}</p>
        <p>{t("ghosts.rules.terrain")}</p>
        <Ruling>{t("ghosts.rules.lists")}</Ruling>
        <Ruling>{t("ghosts.rules.moral")}</Ruling>
        <Ruling>{t("ghosts.rules.auto", { ...pack.autoBattle, points: pack.army.points })}</Ruling>
      </Card>
      <Card title={t("ghosts.score.control")}>
        <p>{t("ghosts.rules.tiers")}</p>
        <Ruling>{t("ghosts.rules.against-none", { tier: options.tierAgainstNone })}</Ruling>
        <ControlTable
          pack={pack}
          factions={Object.keys(pack.factions)}
          cell={(faction, facility) => own(table, faction)?.[facility]}
        />
        <ControlSource pack={pack} />
      </Card>
      <Card title={t("ghosts.rules.counter-attacks")}>
        <p>{t("ghosts.rules.counter")}</p>
        <Ruling>{t("ghosts.rules.counter-ruling", { by: options.cededBy })}</Ruling>
      </Card>
      <Conquest />
      <Card title={t("rules.round-end")}>
        <p>{t("ghosts.rules.round-end-text")}</p>
        <Ruling>{t("ghosts.rules.claims")}</Ruling>
      </Card>
      <Card title={t("ghosts.rules.armies")}>
        <p>{t("ghosts.rules.army-list")}</p>
        <p>{t("ghosts.rules.models")}</p>
      </Card>
    </CampaignRules>
  );
}

function Conquest(): ReactElement {
  const { t, text } = useSpeaker();
  const { options, pack } = useGhosts().setup;
  const { adjacent, distant, moral, cover, earlierAttempt } = pack.conquest;
  const modifiers = [
    { when: t("ghosts.line.moral"), modifier: moral },
    ...cover.map(({ features, modifier }) => ({
      when: features.map((feature) => text(pack.features[feature].name)).join(" / "),
      modifier,
    })),
    { when: t("ghosts.rules.earlier"), modifier: earlierAttempt },
  ];
  return (
    <Card title={t("ghosts.phase.conquest")}>
      <p>{t("ghosts.rules.meeting")}</p>
      <Ruling>{t("ghosts.rules.meeting-ruling")}</Ruling>
      <p>{t("ghosts.rules.conquest", { adjacent, distant })}</p>
      <table>
        <tbody>
          {modifiers.map(({ when, modifier }) => (
            <tr key={when}>
              <th scope="row">{when}</th>
              <td className="figure">{signed(modifier)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Ruling>
        {t("ghosts.rules.targets", { attacker: options.attackerConquers, defender: String(options.defenderConquers) })}
      </Ruling>
      <Ruling>{t("ghosts.rules.once")}</Ruling>
    </Card>
  );
}
