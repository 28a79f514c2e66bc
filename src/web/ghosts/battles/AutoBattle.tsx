import type { ReactElement } from "react";
import type { Proposal } from "../../../club/club.ts";
import { playersOf } from "../../../rules/campaign/battle.ts";
import { autoBonus } from "../../../rules/ghosts/auto-battle.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { Card } from "../../parts/Card.tsx";
import { Working } from "../../parts/Working.tsx";
import { Dice } from "../Dice.tsx";
import { tellLine } from "../Odds.tsx";
import { showOutcome } from "../show-outcome.ts";
import { useGhosts } from "../use-ghosts.ts";
import { aimedAt } from "./use-battles.ts";

interface Props {
  readonly battle: SectorBattle;
}

export function AutoBattle({ battle }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, isOrganiser } = useGhosts();
  const send = useSend<Ghosts>();
  return (
    <Card title={t("ghosts.auto.title")}>
      <AutoBonuses battle={battle} />
      <Button
        question={isOrganiser ? t("ghosts.auto.sure") : undefined}
        onClick={() => send({ type: "auto-battle", ...aimedAt(view, battle) }, showOutcome)}
      >
        {t(isOrganiser ? "ghosts.auto.roll" : "ghosts.auto.propose")}
      </Button>
    </Card>
  );
}

/** Goes with a proposed auto-battle. */
export function AutoOffer({ battle, proposal }: Props & { proposal: Proposal }): ReactElement {
  const { t } = useSpeaker();
  const { isOrganiser } = useGhosts();
  return (
    <>
      {isOrganiser && <strong>{t(proposal.disputed ? "ghosts.auto.refused" : "ghosts.auto.sure")}</strong>}
      <AutoBonuses battle={battle} />
    </>
  );
}

function AutoBonuses({ battle }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  return (
    <>
      <p>{t("ghosts.auto.hint")}</p>
      {playersOf(battle).map((player) => {
        const { total, lines } = autoBonus(view, battle, player);
        return (
          <div key={player}>
            <div className="heading-row">
              <Player id={player} />
              <strong className="figure">{t("ghosts.auto.throw", { bonus: total })}</strong>
            </div>
            <p className="faint">{lines.map((line) => tellLine(narrator, line)).join(" · ")}</p>
          </div>
        );
      })}
    </>
  );
}

export function AutoDice({ battle }: Props): ReactElement | undefined {
  const { narrator } = useGhosts();
  const { auto } = battle;
  if (!auto) return undefined;
  return (
    <div className="columns">
      {(["attacker", "defender"] as const).map((role) => {
        const { lines, total } = auto[role];
        const { first, second } = lines[0]?.values ?? {};
        return (
          <div key={role} className="stack tight">
            <div className="heading-row">
              <Player id={battle[role]} />
              <Dice faces={[Number(first), Number(second)]} />
            </div>
            <Working lines={lines} total={total} say={narrator.say} />
          </div>
        );
      })}
    </div>
  );
}
