import type { ReactElement } from "react";
import { useSpeaker } from "../app/language.tsx";
import { optionsOf } from "../parts/Field.tsx";
import { useGame } from "./context.ts";

/** Lets the organiser pick among the players who are awaited, when there are several. */
export function ActingFor(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { isOrganiser, seat, actFor, tasks, narrator } = useGame();
  const awaited = [...new Set(tasks.flatMap(({ players }) => players))];
  if (!isOrganiser || awaited.length < 2) return undefined;
  return (
    <label className="row">
      {t("game.act-for")}
      <select value={seat} onChange={(event) => actFor(event.target.value)}>
        {optionsOf(awaited, narrator.player)}
      </select>
    </label>
  );
}
