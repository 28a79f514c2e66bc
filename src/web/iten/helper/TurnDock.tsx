import type { ReactElement } from "react";
import { figureOf } from "../../../rules/iten/skirmish.ts";
import type { Play } from "../../../rules/iten/tracker/events.ts";
import { suppressorsOf, turnPrompts } from "../../../rules/iten/tracker/prompts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { record, show } from "./memory.ts";
import { Prompts } from "./Prompts.tsx";
import type { Tracking } from "./tracking.ts";

/** What just happened, and what comes next. */
export function TurnDock(tracking: Tracking): ReactElement {
  const { game, narrator, news } = tracking;
  const { t } = useSpeaker();
  const [winner, ...others] = game.winners;
  return (
    <div className="helper-dock">
      <div className="stack tight" role="status">
        <p className="helper-news">{news.length > 0 ? news.map(narrator.say).join(" ") : t("iten.helper.hint")}</p>
        <Prompts prompts={turnPrompts(game)} narrator={narrator} />
        {winner !== undefined && (
          <h2>{others.length > 0 ? t("iten.fact.draw") : t("iten.fact.wins", { player: narrator.player(winner) })}</h2>
        )}
      </div>
      <div className="helper-buttons">
        <TurnButtons {...tracking} />
      </div>
    </div>
  );
}

function TurnButtons({ game, narrator }: Tracking): ReactElement | ReactElement[] {
  const { t } = useSpeaker();
  const { phase, active: player, interruption } = game;
  const recording = (label: string, play: Play, look = "primary") => (
    <button key={label} data-for={`${phase} ${player}`} className={`button ${look}`} onClick={() => record([play])}>
      {label}
    </button>
  );

  if (phase === "initiative")
    return game.players.map(({ id }) =>
      recording(t("iten.helper.rolled-higher", { player: narrator.player(id) }), {
        type: "roll-initiative",
        winner: id,
      }),
    );
  if (player === null)
    return (
      <PlainButton look="primary" onClick={() => show({ name: "set-up" })}>
        {t("iten.helper.new-game")}
      </PlainButton>
    );
  if (phase === "choose")
    return [
      recording(t("table.now.first"), { type: "choose-order", player, first: true }),
      recording(t("table.now.second"), { type: "choose-order", player, first: false }),
    ];
  if (!interruption) return recording(t("iten.helper.done"), { type: "done", player }, "aside");
  return (
    <>
      {suppressorsOf(game, figureOf(game, interruption.figure)).map(({ id }) => (
        <PlainButton
          key={id}
          look="primary"
          onClick={() => show({ name: "attack", attack: { figure: id, target: interruption.figure } })}
        >
          {t("iten.helper.fire-with", { figure: narrator.label("figure", id) })}
        </PlainButton>
      ))}
      <PlainButton onClick={() => show({ name: "deed", deed: { type: "hold-fire", player } })}>
        {t("iten.helper.deed.hold-fire")}
      </PlainButton>
    </>
  );
}
