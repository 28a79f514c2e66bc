import { withVolunteers } from "../../../club/bots-seated.ts";
import { withReported } from "../../../club/club-night.ts";
import type { Match } from "../../../engine/campaign.ts";
import { useGame } from "../context.ts";

/** The matches, by the people who are to play them. */
export function useMatches(): Match[] {
  const { guide, view, club, position } = useGame();
  return withVolunteers(guide.campaign?.matches(view) ?? [], club, position.round);
}

/** The same for a club night, to which a battle is decided as soon as its result is reported. */
export function useNightMatches(): Match[] {
  const { guide, view, club } = useGame();
  return withReported(useMatches(), club, guide, view);
}
