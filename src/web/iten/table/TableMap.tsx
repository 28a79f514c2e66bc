import { useEffect, useMemo, useState, type CSSProperties, type ReactElement, type ReactNode } from "react";
import type { Table } from "../../../rules/iten/geometry/ground.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import { boxOf } from "../../../rules/iten/geometry/boxes.ts";
import { useSpeaker } from "../../app/language.tsx";
import { MapFrame } from "../../map/MapFrame.tsx";
import { makePlace } from "../../map/places.ts";
import { useMapWords } from "../../map/words.ts";
import { Hands, type Handling } from "./Hands.tsx";
import { rectangle } from "./shapes.ts";
import { Mat, Terrain } from "./Terrain.tsx";
import "./table.css";

/** Inches. A phone zooms in until about this much is comfortable to tap. */
const GRAIN = 4;
const RIM_SHARE = 1 / 32;

/** What a small screen zooms to, each time that its key changes. */
export interface Focus {
  readonly key: string;
  readonly points: readonly Point[];
  /** Inches shown round the points. */
  readonly margin: number;
}

interface Props {
  readonly table: Table;
  /** With none, it is a plain picture. */
  readonly handling?: Handling;
  readonly focus?: Focus;
  /** Told of each new focus, once no drag is under way. */
  readonly onFocus?: (key: string | undefined) => void;
  /** What stands on the table, drawn in inches, given the pixels to one. */
  readonly children?: (scale: number) => ReactNode;
}

export function TableMap({ table, handling, focus, onFocus, children }: Props): ReactElement {
  const words = useMapWords(useSpeaker().t("table.name"));
  const { width, depth, terrain } = table;
  const rim = Math.max(width, depth) * RIM_SHARE;
  const [held, hold] = useState(false);
  // The table must not move under a finger, so a new focus waits for the end of the drag.
  const [shown, show] = useState(focus);
  if (!held && focus?.key !== shown?.key) show(focus);
  useEffect(() => onFocus?.(shown?.key), [shown, onFocus]);

  const places = useMemo(() => {
    const area = shown ? boxOf(shown.points, shown.margin) : ([-rim, -rim, width + rim, depth + rim] as const);
    return [makePlace(shown?.key ?? "", rectangle(area))];
  }, [shown, rim, width, depth]);

  return (
    <MapFrame
      className="table-map"
      bounds={{ left: -rim, top: -rim, right: width + rim, bottom: depth + rim }}
      places={places}
      frame={places.map(({ id }) => id)}
      grain={GRAIN}
      words={words}
      still={!handling}
    >
      {(scale) => (
        <>
          <Mat table={table} rim={rim} />
          <Terrain pieces={terrain} scale={handling ? scale : 0} />
          <g style={{ "--pixel": `${1 / (scale || 1)}px` } as CSSProperties}>{children?.(scale)}</g>
          {handling && <Hands table={table} scale={scale} onHold={hold} {...handling} />}
        </>
      )}
    </MapFrame>
  );
}
