import type { ReactElement } from "react";
import { own } from "../../engine/known.ts";
import type { Battle } from "../../rules/campaign/battle.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "../game/context.ts";
import { Card } from "../parts/Card.tsx";
import { Icon } from "../parts/Icon.tsx";
import type { Campaign } from "./campaign.ts";

export function Mission({ battle: { mission, deployment, decided } }: { battle: Battle }): ReactElement {
  const { t, text } = useSpeaker();
  const { setup, narrator } = useGame<Campaign>();
  if (mission === null || deployment === null) {
    return (
      <Card title={t("roll.mission")}>
        <p>
          <Icon name="lock" /> {t(decided ? "battle.mission-never" : "battle.mission-sealed")}
        </p>
      </Card>
    );
  }
  const rules = [own(setup.pack.missions, mission)?.text, own(setup.pack.deployments, deployment)?.text];
  return (
    <Card title={t("battle.mission-is", { name: narrator.label("mission", mission) })}>
      <p>{t("battle.deployment-is", { name: narrator.label("deployment", deployment) })}</p>
      {rules.map((each, index) => each && <p key={index}>{text(each)}</p>)}
    </Card>
  );
}
