import type { ReactElement } from "react";
import { botOf } from "../../club/bots-seated.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { useSpeaker } from "../app/language.tsx";
import { Mark } from "../map/Mark.tsx";
import { useGame } from "./context.ts";

/** A player's name, with the mark that they have on the map. */
export function Player({ id }: { id: PlayerId }): ReactElement {
  const { t } = useSpeaker();
  const { narrator, coloursOf, club, position } = useGame();
  return (
    <span className="player">
      <Mark livery={coloursOf(id)} />
      <bdi>{narrator.player(id)}</bdi>
      {botOf(club, id, position.round) && <span className="tag">{t("role.bot")}</span>}
    </span>
  );
}
