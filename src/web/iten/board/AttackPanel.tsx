import type { ReactElement } from "react";
import type { Iten } from "../../../rules/iten/guide.ts";
import { asNumber } from "../../../rules/iten/odds/chance.ts";
import { previewShot, previewStrikes, previewTargets, type TargetPreview } from "../../../rules/iten/preview.ts";
import type { Figure } from "../../../rules/iten/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { percent } from "../shared/numbers.ts";
import { Modifiers, RollsAndChances } from "../shared/ShotOdds.tsx";
import { useSkirmish } from "../use-skirmish.ts";
import { Named } from "./Named.tsx";
import type { Planning } from "./plan.ts";
import { Torrent } from "./Torrent.tsx";

const deadliness = ({ odds }: TargetPreview) => (odds ? asNumber(odds.out) : -1);

/** A shot or a strike: first the odds on each target, then the one that is picked. */
export function AttackPanel({ figure: { id: figure, gun }, plan, pick }: Planning & { figure: Figure }): ReactElement {
  const { t, language } = useSpeaker();
  const { view, narrator } = useSkirmish();
  const send = useSend<Iten>();
  const melee = view.phase === "melee";
  const targets = melee ? previewStrikes(view, figure) : previewTargets(view, figure);
  const open = targets.filter(({ odds }) => odds).sort((one, other) => deadliness(other) - deadliness(one));
  const { target = melee && open.length === 1 ? open[0]?.target : undefined, support = [] } = plan.picks;
  const aim = melee
    ? open.find((each) => each.target === target)
    : target === undefined
      ? undefined
      : previewShot(view, figure, target, support.length);

  if (target === undefined || !aim?.needs) {
    return (
      <>
        {aim?.refusal && <p className="bad">{narrator.refusal(aim.refusal)}</p>}
        {open.length === 0 && <p>{gun ? t("table.shot.none") : t("table.shot.no-gun")}</p>}
        <div className="figure-buttons" role="group" aria-label={t("table.shot.targets")}>
          {open.map(
            ({ target, needs, odds }) =>
              needs &&
              odds && (
                <PlainButton key={target} onClick={() => pick({ figure, target })}>
                  <Named id={target} />
                  <small>
                    {t("table.shot.brief", { needs: Math.max(1, needs.hit.total), out: percent(odds.out, language) })}
                  </small>
                </PlainButton>
              ),
          )}
        </div>
        {aim && <Button onClick={() => pick({ figure })}>{t("wizard.back")}</Button>}
      </>
    );
  }
  return (
    <>
      <div className="move-row">
        <strong className="attack-target">
          <Named id={target} />
        </strong>
        {plan.picks.target !== undefined && (
          <Button look="quiet" onClick={() => pick({ figure })}>
            {t("wizard.back")}
          </Button>
        )}
        <Button
          look="primary"
          onClick={() =>
            send(melee ? { type: "strike", figure, target } : { type: "shoot", figure, target, support: [...support] })
          }
        >
          {t(melee ? "table.do.strike" : support.length > 0 ? "table.do.torrent" : "table.do.shoot")}
        </Button>
      </div>
      <RollsAndChances needs={aim.needs} />
      {!melee && <Torrent figure={figure} target={target} plan={plan} pick={pick} />}
      <Modifiers needs={aim.needs} />
    </>
  );
}
