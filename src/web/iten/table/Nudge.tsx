import type { KeyboardEvent, ReactElement } from "react";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";

const WAYS = [
  { way: "left", key: "ArrowLeft", sign: "←", dx: -1, dy: 0 },
  { way: "up", key: "ArrowUp", sign: "↑", dx: 0, dy: -1 },
  { way: "down", key: "ArrowDown", sign: "↓", dx: 0, dy: 1 },
  { way: "right", key: "ArrowRight", sign: "→", dx: 1, dy: 0 },
] as const;
/** Inches for a press, and for one with Shift. */
const STEP = 0.5;
const FINE_STEP = 0.1;

export type Nudging = (by: Point) => void;

/** Lets the arrow keys nudge, except in a control that has its own use for them. */
export function nudgeByKey(event: KeyboardEvent, nudge: Nudging): void {
  const way = WAYS.find(({ key }) => key === event.key);
  const busy = (event.target as Element).matches("select, input:not([type=checkbox])");
  if (!way || busy || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const step = event.shiftKey ? FINE_STEP : STEP;
  nudge([way.dx * step, way.dy * step]);
}

/** The arrow keys as buttons, for where a finger is too blunt. */
export function Nudge({ nudge }: { nudge: Nudging }): ReactElement {
  const { t } = useSpeaker();
  return (
    <span className="nudge">
      {WAYS.map(({ way, sign, dx, dy }) => (
        <PlainButton key={way} aria-label={t(`table.nudge.${way}`)} onClick={() => nudge([dx * STEP, dy * STEP])}>
          {sign}
        </PlainButton>
      ))}
    </span>
  );
}
