import type { ReactElement } from "react";
import { phrase } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { playersOf, type Battle } from "../../rules/campaign/battle.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "../game/context.ts";
import { Choices } from "../parts/Choices.tsx";

interface Props {
  readonly battle: Battle;
  /** Null is a draw. */
  readonly winner: PlayerId | null | undefined;
  readonly onChange: (winner: PlayerId | null) => void;
}

export function WhoWon({ battle, winner, onChange }: Props): ReactElement {
  const { t } = useSpeaker();
  const { narrator, me } = useGame();
  const wins = playersOf(battle).map((player) => ({
    value: player,
    label: player === me ? t("battle.i-won") : narrator.say(phrase("battle.stage.won", { winner: player })),
  }));
  const options = [...wins, { value: null, label: t("battle.stage.drawn") }];
  return <Choices<PlayerId | null> legend={t("battle.who-won")} value={winner} onChange={onChange} options={options} />;
}
