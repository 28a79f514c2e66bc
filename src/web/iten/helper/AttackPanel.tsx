import type { ReactElement } from "react";
import { markedCircumstances } from "../../../rules/iten/needs.ts";
import { figureOf } from "../../../rules/iten/skirmish.ts";
import { weighAttack, type Attack } from "../../../rules/iten/tracker/attack.ts";
import type { Outcome } from "../../../rules/iten/tracker/events.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { Chip } from "../shared/Chip.tsx";
import { Modifiers, RollsAndChances } from "../shared/ShotOdds.tsx";
import { record, show, TABLE, type Screen, type ScreenOf } from "./memory.ts";
import { Panel } from "./Panel.tsx";
import { Prompts, Warning } from "./Prompts.tsx";
import { NonSupporters, Supporters } from "./Supporters.tsx";
import type { Tracking } from "./tracking.ts";
import { WhatApplies } from "./WhatApplies.tsx";

/** A shot, suppression fire or a strike: what applies, the odds, and how the dice went. */
export function AttackPanel({ screen, ...tracking }: Tracking & { screen: ScreenOf<"attack"> }): ReactElement {
  const { t, text } = useSpeaker();
  const { game, narrator } = tracking;
  const { attack } = screen;
  const [actor, target] = [figureOf(game, attack.figure), figureOf(game, attack.target)];
  const { type, needs, prompts, objection, skipsTo, stepFor } = weighAttack(game, attack);
  const melee = type === "strike";
  const change = (changed: Partial<Attack>) => show({ ...screen, attack: { ...attack, ...changed } });
  const supporting = { ...tracking, attack, onChange: (support: string[]) => change({ support }) };

  const split: Screen = { name: "split", target: target.id };
  const picked: Screen = type === "fire-suppression" ? TABLE : { name: "table", figure: actor.id };
  const back = screen.fromSplit ? split : picked;
  const outcomes: Outcome[] = needs.spot ? ["unspotted", "survived", "out"] : ["survived", "out"];

  return (
    <Panel
      title={t(`iten.helper.attack.${type}`, {
        figure: text(actor.name ?? actor.id),
        target: text(target.name ?? target.id),
      })}
      back={back}
      answer={<RollsAndChances needs={needs} />}
      buttons={outcomes.map((outcome) => (
        <button
          key={outcome}
          className={outcome === "out" ? "button primary" : "button"}
          // After a failed test to spot, the same player chooses again.
          onClick={() => record(stepFor(outcome), outcome === "unspotted" ? back : TABLE)}
        >
          {t(`iten.helper.outcome.${outcome}`)}
        </button>
      ))}
    >
      <div className="chips" role="group" aria-label={t("iten.helper.what-applies")}>
        {melee ? (
          <Chip
            on={attack.helped ?? target.engagedWith.some((id) => id !== actor.id)}
            onChange={(helped) => change({ helped })}
          >
            {t("iten.line.friend")}
          </Chip>
        ) : (
          <WhatApplies
            options={game.options}
            asked={["longRange", "cover", "hidden", "moved", "ran"]}
            given={{ ...markedCircumstances(actor, target), ...attack }}
            range={actor.gun?.range}
            onChange={change}
          />
        )}
      </div>
      {type === "shoot" && <Supporters {...supporting} />}
      <Warning refusal={objection} narrator={narrator} />
      <Modifiers needs={needs} />
      <div className="helper-buttons">
        {type === "shoot" && <PlainButton onClick={() => show(split)}>{t("iten.helper.split.title")}</PlainButton>}
        {actor.gun && type !== "fire-suppression" && (
          <PlainButton onClick={() => change({ melee: !melee })}>
            {t(melee ? "iten.helper.shoot-instead" : "iten.helper.strike-instead")}
          </PlainButton>
        )}
      </div>
      <Prompts prompts={prompts} narrator={narrator} />
      {skipsTo && <p className="faint">{t(`iten.helper.skips-to.${skipsTo}`)}</p>}
      {type === "shoot" && <NonSupporters {...supporting} />}
    </Panel>
  );
}
