import type { ReactElement } from "react";
import { allowanceOf } from "../../../rules/iten/odds/allowance.ts";
import { previewTargets } from "../../../rules/iten/preview.ts";
import { figureOf } from "../../../rules/iten/skirmish.ts";
import type { State } from "../../../rules/iten/state.ts";
import { isLabelledAbove } from "../table/counters.ts";
import { TableMap, type Focus } from "../table/TableMap.tsx";
import { Token } from "../table/Token.tsx";
import { useCounters, useSkirmish } from "../use-skirmish.ts";
import { afterChoosing, afterDrag, afterTap, gripsOf } from "./gestures.ts";
import { Captions, Marks } from "./Marks.tsx";
import { canAct, type Plan, type Planning } from "./plan.ts";

/** Inches shown round whatever a small screen zooms to. */
const MARGIN = 2.5;

interface Props extends Planning {
  readonly myTurn: boolean;
  readonly onFocus: (key: string | undefined) => void;
}

export function LiveTable({ plan, pick, myTurn, onFocus }: Props): ReactElement {
  const { view } = useSkirmish();
  const counters = useCounters();
  const { figure, target, support = [] } = plan.picks;

  function ringOf(id: string) {
    if (id === (plan.ambush?.lane.figure ?? figure) || support.includes(id)) return "picked";
    if (id === (view.route?.figure ?? target)) return "target";
    return myTurn && canAct(view, id) ? "ready" : undefined;
  }

  return (
    <TableMap
      table={view.ground}
      focus={focusOf(view, plan)}
      onFocus={onFocus}
      handling={{
        grips: gripsOf(view, plan, myTurn),
        onTap: (at, slack) => pick(afterTap(view, plan, at, slack)),
        onDrag: (grip, to) => pick(afterDrag(view, plan, grip, to)),
      }}
    >
      {(scale) => (
        <>
          <Marks plan={plan} scale={scale} />
          {counters
            .toSorted((one, other) => Number(other.out) - Number(one.out))
            .map((counter) => (
              <Token
                key={counter.id}
                counter={counter}
                scale={scale}
                ring={ringOf(counter.id)}
                labelAbove={isLabelledAbove(counter, counters)}
                onPick={(id) => pick(afterChoosing(view, plan, id))}
              />
            ))}
          <Captions plan={plan} scale={scale} />
        </>
      )}
    </TableMap>
  );
}

/** A mover's reach, a melee, an interrupted path, or a shooter with its targets. Otherwise the whole table. */
function focusOf(view: State, { figure, acting, pace, ambush }: Plan): Focus | undefined {
  const { route, ground } = view;
  if (ambush && route) {
    const shooter = figureOf(view, ambush.lane.figure).at;
    return { key: `ambush ${ambush.lane.figure}`, points: [route.from, ...route.path, shooter], margin: MARGIN };
  }
  if (!figure) return undefined;
  if (pace || (acting && view.phase === "melee")) {
    const reach = allowanceOf(view, figure.speed, pace === "run" ? "run" : "normal").total;
    return { key: `near ${figure.id}`, points: [figure.at], margin: reach + MARGIN };
  }
  const targets = acting ? previewTargets(view, figure.id).filter(({ odds }) => odds) : [];
  if (targets.length > 0) {
    const points = [figure.at, ...targets.map(({ target }) => figureOf(view, target).at)];
    return { key: `targets ${figure.id}`, points, margin: 2 * MARGIN };
  }
  return {
    key: `far ${figure.id}`,
    points: [[ground.width / 2, ground.depth / 2]],
    margin: ground.width + ground.depth,
  };
}
