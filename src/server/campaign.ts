import { withVolunteers } from "../club/bots-seated.ts";
import type { CampaignGuide, Match } from "../engine/campaign.ts";
import { viewOf } from "../engine/game.ts";
import type { ClubGame } from "../club/game.ts";
import { refuse, Refused } from "../engine/phrase.ts";
import { REFEREE, type Viewer } from "../engine/seat.ts";

/** How far ahead a player may be marked away, or given a stand-in. */
export const ROUNDS_AHEAD = 20;

/** Refuses a game that is no campaign, or is over. */
export function runningCampaign({ rules, state }: ClubGame): CampaignGuide {
  if (!rules.campaign) throw new Refused(refuse("not-a-campaign"));
  if (state.phase === "over") throw new Refused(refuse("game-over"));
  return rules.campaign;
}

/** The matches, by the people who are to play them. */
export function matchesOf(game: ClubGame, viewer: Viewer): Match[] {
  return withVolunteers(game.rules.campaign?.matches(viewOf(game, viewer)) ?? [], game.club, game.state.round);
}

export function soleTurnIn(game: ClubGame): string | undefined {
  return game.rules.campaign?.soleTurn(viewOf(game, REFEREE));
}
