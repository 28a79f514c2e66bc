import type { ReactElement } from "react";
import { enemiesOf, figureOf } from "../../../rules/iten/skirmish.ts";
import { promptsFor, suppressorsOf } from "../../../rules/iten/tracker/prompts.ts";
import { objection } from "../../../rules/iten/tracker/track.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useDeedName } from "./deed-name.ts";
import { FigureChips } from "./FigureChips.tsx";
import { record, show, TABLE, type ScreenOf } from "./memory.ts";
import { Panel } from "./Panel.tsx";
import { Prompts, Warning } from "./Prompts.tsx";
import type { Tracking } from "./tracking.ts";

/** A move, a run or a marker: what to check on the table, and what came of it. */
export function DeedPanel({ game, narrator, screen }: Tracking & { screen: ScreenOf<"deed"> }): ReactElement {
  const { t } = useSpeaker();
  const nameOf = useDeedName(game);
  const { deed, revealed, engages } = screen;
  const seen = { revealed, engages };
  const actor = figureOf(game, deed.type === "hold-fire" ? (game.interruption?.figure ?? "") : deed.figure);
  const enemies = enemiesOf(game, actor);
  const arrives = deed.type === "move" || deed.type === "hold-fire";
  const travels = arrives || deed.type === "run";
  return (
    <Panel
      title={`${narrator.label("figure", actor.id)} · ${nameOf(deed)}`}
      back={deed.type === "hold-fire" ? TABLE : { name: "table", figure: actor.id }}
      buttons={
        <>
          {deed.type === "move" && suppressorsOf(game, actor).length > 0 && (
            <PlainButton onClick={() => record([{ ...deed, interrupted: true }])}>
              {t("iten.helper.interrupted")}
            </PlainButton>
          )}
          <PlainButton look="primary" onClick={() => record([{ ...deed, ...seen }])}>
            {t("iten.helper.record")}
          </PlainButton>
        </>
      }
    >
      <Warning refusal={objection(game, deed)} narrator={narrator} />
      {deed.type === "hold-fire" && <p>{t("iten.helper.finish-move", { button: t("iten.helper.record") })}</p>}
      <Prompts prompts={promptsFor(game, deed)} narrator={narrator} />
      {travels && (
        <FigureChips
          legend={t("iten.helper.revealed")}
          figures={[actor, ...enemies].filter(({ hidden }) => hidden)}
          nameOf={({ id }) => narrator.label("figure", id)}
          chosen={revealed}
          onChange={(chosen) => show({ ...screen, revealed: chosen })}
        />
      )}
      {arrives && (
        <FigureChips
          legend={t("iten.helper.engages")}
          figures={enemies}
          chosen={engages}
          onChange={(chosen) => show({ ...screen, engages: chosen })}
        />
      )}
    </Panel>
  );
}
