import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { playersOf, sideOf } from "../../../rules/campaign/battle.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { WhoWonForm } from "../../campaign/WhoWonForm.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { signed } from "../../parts/signed.ts";
import { showOutcome } from "../show-outcome.ts";
import { useGhosts } from "../use-ghosts.ts";
import { aimedAt } from "./use-battles.ts";

export function ResultForm({ battle }: { battle: SectorBattle }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const unrolled = playersOf(battle).filter(
    (player) => sideOf(battle, player).bastionDice > 0 && sideOf(battle, player).specialRules === null,
  );
  return (
    <WhoWonForm
      battle={battle}
      blank={{ moral: false }}
      report={(winner, { moral }) => ({ ...aimedAt(view, battle), ...(winner !== null && moral && { moral }) })}
      onSent={showOutcome}
    >
      {(winner, { moral }, change) => (
        <>
          {winner === null ? (
            <p className="faint">{t("ghosts.result.draw-hint")}</p>
          ) : (
            <Tick
              checked={moral}
              onChange={(moral) => change({ moral })}
              hint={t("ghosts.result.moral-hint", { modifier: signed(view.land.pack.conquest.moral) })}
            >
              {t("ghosts.result.moral")}
            </Tick>
          )}
          {unrolled.map((player) => (
            <p key={player} className="bad">
              {narrator.say(phrase("ghosts.result.unrolled", { player }))}
            </p>
          ))}
        </>
      )}
    </WhoWonForm>
  );
}
