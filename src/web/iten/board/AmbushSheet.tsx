import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { CHECKPOINT_SPACING, lengthOf } from "../../../rules/iten/geometry/path.ts";
import { inHundredths } from "../../../rules/iten/geometry/measure.ts";
import type { Iten } from "../../../rules/iten/guide.ts";
import { figureOf } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { Field } from "../../parts/Field.tsx";
import { ShotOdds } from "../shared/ShotOdds.tsx";
import { useSkirmish } from "../use-skirmish.ts";
import { Named } from "./Named.tsx";
import type { Ambush, Planning } from "./plan.ts";

/** The suppressing player picks who fires and at which point of the path, or holds fire. */
export function AmbushSheet({ ambush, pick }: Pick<Planning, "pick"> & { ambush: Ambush }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { view, narrator } = useSkirmish();
  const send = useSend<Iten>();
  const { route } = view;
  if (!route) return undefined;
  const { lanes, lane, shot } = ambush;
  const { figure, shots } = lane;
  const { player } = figureOf(view, figure);
  const title = narrator.say(phrase("table.ambush.title", { player, target: route.figure }));
  const along = inHundredths(Math.min(shot.number * CHECKPOINT_SPACING, lengthOf(route.from, route.path)));

  return (
    <section className="card ambush" aria-label={title}>
      <h2 className="sheet-start" tabIndex={-1}>
        {title}
      </h2>
      {lanes.length > 1 && (
        <div className="figure-buttons">
          {lanes.map(({ figure: id }) => (
            <PlainButton key={id} aria-pressed={id === figure} onClick={() => pick({ figure: id })}>
              <Named id={id} />
            </PlainButton>
          ))}
        </div>
      )}
      <Field label={narrator.say(phrase("table.ambush.point", { figure, along }))}>
        <input
          type="range"
          min={0}
          max={shots.length - 1}
          value={shots.indexOf(shot)}
          onChange={({ target }) => pick({ figure, checkpoint: shots[target.valueAsNumber]?.number })}
        />
      </Field>
      <div className="row apart">
        <Button onClick={() => send({ type: "hold-fire", player })}>{t("table.do.hold")}</Button>
        <Button look="primary" onClick={() => send({ type: "fire-suppression", figure, checkpoint: shot.number })}>
          {t("table.do.fire-here")}
        </Button>
      </div>
      <ShotOdds needs={shot.needs} />
      <p className="faint">{t("iten.prompt.suppression-cost")}</p>
    </section>
  );
}
