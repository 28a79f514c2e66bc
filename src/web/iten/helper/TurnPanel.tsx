import { useState, type ReactElement } from "react";
import { ACTION_PHASES } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { Choices } from "../../parts/Choices.tsx";
import { NumberSelect } from "../../parts/NumberSelect.tsx";
import { record } from "./memory.ts";
import { Panel } from "./Panel.tsx";
import type { Tracking } from "./tracking.ts";

const PHASES = ["initiative", ...ACTION_PHASES] as const;

/** Catches the tracker up with the table. */
export function TurnPanel({ game, narrator }: Tracking): ReactElement {
  const { t } = useSpeaker();
  const [round, setRound] = useState(game.round);
  const [phase, setPhase] = useState(PHASES.find((each) => each === game.phase) ?? "initiative");
  const [player, setPlayer] = useState(game.active ?? "a");
  return (
    <Panel
      title={t("iten.helper.set-turn")}
      buttons={
        <PlainButton look="primary" onClick={() => record([{ type: "set-turn", round, phase, player }])}>
          {t("iten.helper.record")}
        </PlainButton>
      }
    >
      <NumberSelect
        label={t("iten.helper.turn")}
        least={1}
        most={game.options.turns}
        value={round}
        onChange={setRound}
      />
      <Choices
        legend={t("iten.helper.phase")}
        options={PHASES.map((value) => ({ value, label: t(`iten.phase.${value}`) }))}
        value={phase}
        onChange={setPhase}
      />
      {phase !== "initiative" && (
        <Choices
          legend={t("iten.helper.who-acts")}
          options={game.players.map(({ id }) => ({ value: id, label: narrator.player(id) }))}
          value={player}
          onChange={setPlayer}
        />
      )}
    </Panel>
  );
}
