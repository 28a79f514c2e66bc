import type { ReactElement } from "react";
import { known } from "../../engine/known.ts";
import type { Point } from "../../rules/iten/geometry/measure.ts";
import { shippedLayouts } from "../../rules/iten/layouts.ts";
import { coloursOf } from "../map/colours.ts";
import { Path, Unseen } from "./table/Lines.tsx";
import { TableMap } from "./table/TableMap.tsx";
import { Token } from "./table/Token.tsx";

const { table } = known(shippedLayouts()[0], "layout");
const EYE: Point = [14.5, 15.5];
// prettier-ignore
const SIDES: readonly (readonly Point[])[] = [
  [[15.5, 10], [8, 12.5], [10.5, 18], [20, 9.5], [27, 12]],
  [[16, 24], [21.5, 23], [25.5, 18], [8.5, 23.5], [31, 21]],
];

export default function Cover(): ReactElement {
  return (
    <div style={{ aspectRatio: 1 }}>
      <TableMap table={table}>
        {(scale) => (
          <>
            <Unseen table={table} eye={EYE} />
            <Path from={[15.5, 10]} path={[EYE]} scale={scale} />
            {SIDES.flatMap((points, seat) =>
              points.map((at) => {
                const id = at.join();
                const counter = { id, at, name: "", label: "", owner: "", livery: coloursOf({ id }, seat) };
                return <Token key={id} counter={counter} scale={scale} />;
              }),
            )}
          </>
        )}
      </TableMap>
    </div>
  );
}
