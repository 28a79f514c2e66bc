import type { LinkHolder } from "../../club/facts.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "./context.ts";

/** Everyone who can have a link to this game. */
export function useHolders(): { holders: LinkHolder[]; nameOf(holder: LinkHolder): string } {
  const { t } = useSpeaker();
  const { guide, view, narrator } = useGame();
  const players = guide.seats(view).map(({ id }): LinkHolder => ({ role: "player", player: id }));
  return {
    holders: [...players, { role: "spectator" }, { role: "deputy" }, { role: "organiser" }],
    nameOf: (holder) => (holder.role === "player" ? narrator.player(holder.player) : t(`role.${holder.role}`)),
  };
}
