import type { ReactElement } from "react";
import { phrase } from "../../engine/phrase.ts";
import { playersOf } from "../../rules/campaign/battle.ts";
import type { CityBattle } from "../../rules/vogen/facts.ts";
import type { Vogen } from "../../rules/vogen/guide.ts";
import { useDraftForm } from "../app/draft.ts";
import { useSpeaker } from "../app/language.tsx";
import { WhoWon } from "../campaign/WhoWon.tsx";
import { useSend } from "../game/send.ts";
import { Button } from "../parts/Button.tsx";
import { Field } from "../parts/Field.tsx";
import { useVogen } from "./use-vogen.ts";

interface Result {
  /** Null is a draw. */
  readonly winner?: string | null;
  readonly scores: readonly string[];
}

export function ResultForm({ battle }: { battle: CityBattle }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, me } = useVogen();
  const send = useSend<Vogen>();
  const players = playersOf(battle);
  const [{ winner, scores }, change, forget] = useDraftForm<Result>(`result ${view.round} ${battle.id} ${players}`, {
    scores: ["", ""],
  });

  function report() {
    const victoryPoints = Object.fromEntries(players.map((player, side) => [player, Number(scores[side])]));
    const result = winner === null ? { draw: true as const, victoryPoints } : { winner };
    send({ type: "report", battle: battle.id, ...result }, forget);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        report();
      }}
    >
      <WhoWon battle={battle} winner={winner} onChange={(winner) => change({ winner })} />
      {winner === null && (
        <>
          <p className="faint">{t("vogen.result.draw-hint")}</p>
          {players.map((player, side) => (
            <Field key={player} label={narrator.say(phrase("vogen.result.points-of", { player }))}>
              <input
                value={scores[side]}
                onChange={({ target }) => change({ scores: scores.with(side, target.value) })}
                type="number"
                inputMode="decimal"
                min="0"
                step="any"
                required
              />
            </Field>
          ))}
        </>
      )}
      {winner !== undefined && (
        <Button look="primary">{t(me === undefined ? "battle.enter-result" : "battle.send-result")}</Button>
      )}
    </form>
  );
}
