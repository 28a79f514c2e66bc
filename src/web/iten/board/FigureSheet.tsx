import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import type { Action } from "../../../rules/iten/actions.ts";
import { check } from "../../../rules/iten/check.ts";
import type { Iten } from "../../../rules/iten/guide.ts";
import { whyIdle } from "../../../rules/iten/skirmish.ts";
import type { Figure } from "../../../rules/iten/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Sheet } from "../../game/BoardLayout.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { markersOn } from "../table/counters.ts";
import { useCounter, useSkirmish } from "../use-skirmish.ts";
import { AttackPanel } from "./AttackPanel.tsx";
import { MovePanel } from "./MovePanel.tsx";
import type { Planning } from "./plan.ts";
import { SightList } from "./SightList.tsx";

type Props = Planning & { readonly figure: Figure };

/** What the picked figure can do, what it sees, and its profile. */
export function FigureSheet(props: Props): ReactElement {
  const { figure, plan, pick } = props;
  const { view, narrator } = useSkirmish();
  const { name, owner } = useCounter(figure.id);
  const idle = figure.player === view.active && !plan.acting ? whyIdle(figure, view.phase) : undefined;
  const busy = plan.preview !== undefined || plan.picks.target !== undefined || plan.pace === "run";
  return (
    <Sheet title={`${name} · ${owner}`} onClose={() => pick({})} still>
      <div className="sheet-start stack" tabIndex={-1}>
        {idle && <p>{narrator.refusal(idle)}</p>}
        {plan.pace ? <MovePanel {...props} pace={plan.pace} /> : plan.acting && <AttackPanel {...props} />}
        {plan.acting && !busy && <OtherActions {...props} />}
        {(plan.pace || !plan.acting) && <SightList figure={figure.id} from={plan.path.at(-1)} />}
        <Profile figure={figure} />
      </div>
    </Sheet>
  );
}

/** Each is offered, or else the reason is given. What a house rule has switched off is not mentioned. */
function OtherActions({ figure: { id: figure, hidden, suppressing }, pick }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useSkirmish();
  const send = useSend<Iten>();
  const { phase, options } = view;
  const types = [
    ...(phase === "movement" && options.hiding && !hidden ? (["hide"] as const) : []),
    ...(phase === "shooting" && options.suppression && !suppressing ? (["suppress"] as const) : []),
    ...(phase === "shooting" ? (["run"] as const) : []),
    "stay" as const,
  ];
  const offers = types.map((type) => {
    const action: Action = type === "run" ? { type, figure, path: [] } : { type, figure };
    const refusal = check(view, action);
    return { type, action, refusal: refusal?.code === "no-length" ? undefined : refusal };
  });
  return (
    <>
      <div className="row">
        {offers.map(
          ({ type, action, refusal }) =>
            !refusal && (
              <Button key={type} onClick={() => (type === "run" ? pick({ figure, running: true }) : send(action))}>
                {t(`table.do.${type}`)}
              </Button>
            ),
        )}
      </div>
      {offers.map(
        ({ type, refusal }) =>
          refusal && (
            <p key={type} className="faint">
              {narrator.refusal(refusal)}
            </p>
          ),
      )}
    </>
  );
}

function Profile({ figure }: { figure: Figure }): ReactElement {
  const { t, say, text } = useSpeaker();
  const { gun, blade } = figure;
  const stats = (["grit", "armour", "sv", "fv", "speed"] as const).map(
    (stat) => `${say(phrase(`iten.line.${stat}`))}\u00a0${figure[stat]}`,
  );
  const weapon = ({ name, bonus, grit }: NonNullable<typeof blade>, unnamed: string) => ({
    name: text(name ?? unnamed),
    bonus,
    penalty: -grit,
  });
  return (
    <div className="faint">
      <p>{[...stats, ...markersOn(figure).map((marker) => t(`table.marker.${marker}`))].join(" · ")}</p>
      {gun && <p>{t("table.profile.gun", { ...weapon(gun, t("iten.builder.gun")), range: gun.range })}</p>}
      {blade && <p>{t("table.profile.blade", weapon(blade, t("iten.builder.blade")))}</p>}
    </div>
  );
}
