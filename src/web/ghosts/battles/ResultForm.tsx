import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { playersOf, sideOf } from "../../../rules/campaign/battle.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { useDraftForm } from "../../app/draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { WhoWon } from "../../campaign/WhoWon.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { signed } from "../../parts/signed.ts";
import { showOutcome } from "../show-outcome.ts";
import { useGhosts } from "../use-ghosts.ts";
import { aimedAt } from "./use-battles.ts";

export function ResultForm({ battle }: { battle: SectorBattle }): ReactElement {
  const { t } = useSpeaker();
  const { view, me, narrator } = useGhosts();
  const send = useSend<Ghosts>();
  const [{ winner, moral }, change, forget] = useDraftForm<{ winner?: string | null; moral: boolean }>(
    `result ${view.round} ${battle.id} ${playersOf(battle)}`,
    { moral: false },
  );
  const result = winner === null ? { draw: true as const } : { winner, ...(moral && { moral }) };

  const unrolled = playersOf(battle).filter(
    (player) => sideOf(battle, player).bastionDice > 0 && sideOf(battle, player).specialRules === null,
  );

  function sent() {
    forget();
    showOutcome();
  }

  return (
    <div className="stack">
      <WhoWon battle={battle} winner={winner} onChange={(winner) => change({ winner })} />
      {winner === null && <p className="faint">{t("ghosts.result.draw-hint")}</p>}
      {typeof winner === "string" && (
        <Tick
          checked={moral}
          onChange={(moral) => change({ moral })}
          hint={t("ghosts.result.moral-hint", { modifier: signed(view.land.pack.conquest.moral) })}
        >
          {t("ghosts.result.moral")}
        </Tick>
      )}
      {winner !== undefined &&
        unrolled.map((player) => (
          <p key={player} className="bad">
            {narrator.say(phrase("ghosts.result.unrolled", { player }))}
          </p>
        ))}
      {winner !== undefined && (
        <Button look="primary" onClick={() => send({ type: "report", ...aimedAt(view, battle), ...result }, sent)}>
          {t(me === undefined ? "battle.enter-result" : "battle.send-result")}
        </Button>
      )}
    </div>
  );
}
