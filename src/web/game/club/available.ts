import { botOf } from "../../../club/bots-seated.ts";
import { awayIn } from "../../../club/club.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { useGame } from "../context.ts";

/** The people who are staying in the campaign and are not away this round. */
export function useAvailable(): PlayerId[] {
  const { club, guide, view, position } = useGame();
  const away = awayIn(club, position.round);
  return guide.campaign?.staying(view).flatMap(({ id }) => (away.includes(id) || botOf(club, id) ? [] : [id])) ?? [];
}
