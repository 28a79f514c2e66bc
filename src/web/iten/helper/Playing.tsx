import type { ReactElement } from "react";
import { findFigure } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { AttackPanel } from "./AttackPanel.tsx";
import { DeedPanel } from "./DeedPanel.tsx";
import { Edits } from "./Edits.tsx";
import { FigureDock } from "./FigureDock.tsx";
import type { Surround } from "./Helper.tsx";
import { MarkersPanel } from "./MarkersPanel.tsx";
import { show, undo, type Match, type Screen } from "./memory.ts";
import { Roster } from "./Roster.tsx";
import { SplitPanel } from "./SplitPanel.tsx";
import { useTracking, type Tracking } from "./tracking.ts";
import { TurnDock } from "./TurnDock.tsx";
import { TurnPanel } from "./TurnPanel.tsx";

interface Props extends Surround {
  readonly match: Match;
  readonly screen: Screen;
}

export function Playing({ Bar, extras, match, screen }: Props): ReactElement {
  const { t } = useSpeaker();
  const tracking = useTracking(match);
  const { game } = tracking;
  const aim = screen.name === "attack" ? screen.attack : undefined;
  const actor = findFigure(game, aim?.figure ?? ("figure" in screen ? screen.figure : undefined) ?? "");
  return (
    <>
      <Bar>
        <button className="helper-turn" onClick={() => show({ name: "turn" })}>
          <small>{t("table.now.turn", { round: game.round, turns: game.options.turns })}</small>{" "}
          <span>{t(`iten.phase.${game.phase}`)}</span> <span className="unseen">{t("iten.helper.set-turn")}</span>
        </button>
        <button className="helper-undo" disabled={match.steps.length === 0} onClick={undo}>
          {t("app.undo")}
        </button>
      </Bar>
      <main className="helper" data-screen={screen.name}>
        <h1 className="unseen">{t("iten.tool.helper")}</h1>
        <div className="helper-table stack">
          <Edits match={match} />
          <Roster {...tracking} actor={actor} target={aim?.target} />
          <div className="helper-buttons">
            <PlainButton onClick={() => show({ name: "split", target: aim?.target })}>
              {t("iten.helper.split.title")}
            </PlainButton>
            <PlainButton onClick={() => show({ name: "reference" })}>{t("iten.helper.reference")}</PlainButton>
            <PlainButton onClick={() => show({ name: "set-up" })}>{t("iten.helper.new-game")}</PlainButton>
            {extras}
          </div>
        </div>
        {screen.name !== "table" ? (
          <OpenPanel tracking={tracking} match={match} screen={screen} />
        ) : actor ? (
          <FigureDock {...tracking} actor={actor} />
        ) : (
          <TurnDock {...tracking} />
        )}
      </main>
    </>
  );
}

function OpenPanel(props: { tracking: Tracking; match: Match; screen: Screen }): ReactElement {
  const { tracking, match, screen } = props;
  switch (screen.name) {
    case "attack":
      return <AttackPanel {...tracking} screen={screen} />;
    case "deed":
      return <DeedPanel {...tracking} screen={screen} />;
    case "markers":
      return <MarkersPanel {...tracking} screen={screen} />;
    case "split":
      return <SplitPanel {...tracking} screen={screen} measured={match.measured} />;
    default:
      return <TurnPanel {...tracking} />;
  }
}
