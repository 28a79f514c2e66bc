import type { ReactElement } from "react";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Button } from "../../parts/Button.tsx";
import { afterNudge } from "../board/gestures.ts";
import { LiveTable } from "../board/LiveTable.tsx";
import type { Picks, Plan } from "../board/plan.ts";
import { Nudge, nudgeByKey } from "../table/Nudge.tsx";
import { useSkirmish } from "../use-skirmish.ts";

interface Props {
  readonly plan: Plan;
  readonly onDraw: (waypoints: readonly Point[]) => void;
}

/** The table as it stood, to draw one figure's path on as in play. */
export function PathField({ plan, onDraw }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view } = useSkirmish();
  const { picks, preview } = plan;
  const pick = ({ figure, waypoints }: Picks) => figure === picks.figure && waypoints && onDraw(waypoints);
  const nudge = (by: Point) => pick(afterNudge(view, plan, by));
  return (
    <div className="stack tight" onKeyDown={(event) => nudgeByKey(event, nudge)}>
      <p className="faint">{t("table.move.how")}</p>
      <div className="amend-map">
        <LiveTable plan={plan} pick={pick} myTurn onFocus={() => {}} />
      </div>
      <div className="row">
        <Nudge nudge={nudge} />
        {preview && (
          <Button look="quiet" onClick={() => onDraw(picks.waypoints?.slice(0, -1) ?? [])}>
            {t("table.move.undo")}
          </Button>
        )}
      </div>
    </div>
  );
}
