import type { ReactElement } from "react";
import { phrase } from "../../engine/phrase.ts";
import { playersOf } from "../../rules/campaign/battle.ts";
import type { CityBattle } from "../../rules/vogen/facts.ts";
import { useSpeaker } from "../app/language.tsx";
import { WhoWonForm } from "../campaign/WhoWonForm.tsx";
import { InputField } from "../parts/Field.tsx";
import { useVogen } from "./use-vogen.ts";

export function ResultForm({ battle }: { battle: CityBattle }): ReactElement {
  const { t } = useSpeaker();
  const { narrator } = useVogen();
  const players = playersOf(battle);
  const pointsOf = (scores: string[]) =>
    Object.fromEntries(players.map((player, side) => [player, Number(scores[side])]));
  return (
    <WhoWonForm
      battle={battle}
      blank={{ scores: players.map(() => "") }}
      report={(winner, { scores }) => (winner === null ? { victoryPoints: pointsOf(scores) } : {})}
    >
      {(winner, { scores }, change) =>
        winner === null && (
          <>
            <p className="faint">{t("vogen.result.draw-hint")}</p>
            {players.map((player, side) => (
              <InputField
                key={player}
                label={narrator.say(phrase("vogen.result.points-of", { player }))}
                value={scores[side]}
                onChange={(value) => change({ scores: scores.with(side, value) })}
                type="number"
                inputMode="decimal"
                min="0"
                step="any"
                required
              />
            ))}
          </>
        )
      }
    </WhoWonForm>
  );
}
