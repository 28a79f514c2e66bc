import { useMemo } from "react";
import { known } from "../../engine/known.ts";
import type { Iten } from "../../rules/iten/guide.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame, type LiveGame } from "../game/context.ts";
import { countersOf, type Counter } from "./table/counters.ts";

export function useSkirmish(): LiveGame<Iten> {
  return useGame<Iten>();
}

export function useCounters(): Counter[] {
  const { text } = useSpeaker();
  const { view, coloursOf, narrator } = useSkirmish();
  return useMemo(
    () =>
      view.players.flatMap(({ id }) => {
        const figures = view.figures.filter(({ player }) => player === id);
        return countersOf(figures, { livery: coloursOf(id), owner: narrator.player(id) }, text);
      }),
    [view, coloursOf, narrator, text],
  );
}

export function useCounter(id: string): Counter {
  return known(
    useCounters().find((counter) => counter.id === id),
    id,
  );
}
