import type { ReactElement } from "react";
import type { Intent } from "../../../rules/iten/allowed.ts";
import type { Options } from "../../../rules/iten/house-rules.ts";
import { whyIdle, type Fighter } from "../../../rules/iten/skirmish.ts";
import { choicesFor, turnPrompts } from "../../../rules/iten/tracker/prompts.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { useDeedName } from "./deed-name.ts";
import { record, show, type Deed } from "./memory.ts";
import { Prompts } from "./Prompts.tsx";
import type { Tracking } from "./tracking.ts";

/** Attacks are made by tapping the target, and what is switched off is not offered. */
function isOffered(intent: Intent, { cautiousMove, hiding, suppression }: Options): intent is Deed {
  if (intent.type === "move") return cautiousMove || !intent.cautious;
  return intent.type === "run" || (intent.type === "hide" && hiding) || (intent.type === "suppress" && suppression);
}

/** What the picked figure can do in this phase. */
export function FigureDock({ game, narrator, actor }: Tracking & { actor: Fighter }): ReactElement {
  const { t } = useSpeaker();
  const nameOf = useDeedName(game);
  const figure = actor.id;
  const choices = actor.out ? [] : choicesFor(game, figure);
  const idle = whyIdle(actor, game.phase);
  const named = { figure: narrator.label("figure", figure) };
  const attacks = game.phase === "shooting" || game.phase === "melee";
  return (
    <div className="helper-dock">
      <div className="stack tight" role="status">
        <Prompts prompts={turnPrompts(game).filter(({ values }) => values.figure === figure)} narrator={narrator} />
        {!actor.out && <b>{t(attacks ? "iten.helper.pick-target" : "iten.helper.pick-action", named)}</b>}
        {idle && <p className="bad">{narrator.refusal(idle)}</p>}
      </div>
      <div className="helper-buttons">
        {choices.map(
          ({ intent, refusal }, index) =>
            isOffered(intent, game.options) && (
              <button
                key={index}
                className={refusal ? "button doubtful" : "button"}
                onClick={() => show({ name: "deed", deed: intent })}
              >
                {nameOf(intent)}
              </button>
            ),
        )}
        {choices.some(({ intent }) => intent.type === "stay") && (
          <PlainButton onClick={() => record([{ type: "stay", figure }])}>{t("iten.helper.deed.stay")}</PlainButton>
        )}
        <PlainButton onClick={() => show({ name: "markers", figure })}>{t("iten.helper.markers")}</PlainButton>
      </div>
    </div>
  );
}
