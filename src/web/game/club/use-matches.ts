import { withVolunteers } from "../../../club/bots-seated.ts";
import type { Match } from "../../../engine/campaign.ts";
import { useGame } from "../context.ts";

/** The matches, by the people who are to play them. */
export function useMatches(): Match[] {
  const { guide, view, club, position } = useGame();
  return withVolunteers(guide.campaign?.matches(view) ?? [], club, position.round);
}
