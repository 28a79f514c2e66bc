import type { ReactElement } from "react";
import type { State } from "../../rules/iten/state.ts";
import { GameContext, useGame } from "../game/context.ts";
import { isLabelledAbove } from "./table/counters.ts";
import { TableMap } from "./table/TableMap.tsx";
import { Token } from "./table/Token.tsx";
import { useCounters } from "./use-skirmish.ts";

export default function PastMap({ view }: { view: State }): ReactElement {
  return (
    <GameContext value={{ ...useGame(), view }}>
      <TableMap table={view.ground}>{(scale) => <Figures scale={scale} />}</TableMap>
    </GameContext>
  );
}

function Figures({ scale }: { scale: number }): ReactElement[] {
  const counters = useCounters();
  return counters.map((counter) => (
    <Token key={counter.id} counter={counter} scale={scale} labelAbove={isLabelledAbove(counter, counters)} />
  ));
}
