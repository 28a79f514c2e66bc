import { botOf } from "../../club/bots-seated.ts";
import { playersOfMatch, type Match } from "../../engine/campaign.ts";
import { isClubFact } from "../../club/club.ts";
import type { CancelledDate } from "../../club/dates.ts";
import { viewOf, SPECTATOR } from "../../engine/game.ts";
import type { ClubGame } from "../../club/game.ts";
import type { Entry } from "../../engine/log.ts";
import { matchesOf } from "../campaign.ts";

/** The dates still to come that an entry leaves with no battle. It compares the two games, so no cause can be missed. */
export function cancelledDates(before: ClubGame, entry: Entry, after: ClubGame): CancelledDate[] {
  const dates = before.club.dates?.filter(({ at }) => at > entry.at) ?? [];
  if (dates.length === 0) return [];
  const were = matchesOf(before, SPECTATOR);
  const are = after.state.round === before.state.round ? matchesOf(after, SPECTATOR) : [];
  return dates.flatMap(({ match, at, agreed }) => {
    const was = were.find(({ id, decided }) => id === match && !decided);
    if (!was || isPlayedEarly(before, entry, match)) return [];
    const players = playersOfMatch(was);
    const now = are.find(({ id }) => id === match);
    const why = whyOff(players, now, after);
    return why ? [{ type: "club/date-cancelled", match, battle: was.battle, at, players, agreed, why } as const] : [];
  });
}

function whyOff(
  players: string[],
  match: Match | undefined,
  { club, state }: ClubGame,
): CancelledDate["why"] | undefined {
  if (!match) return "gone";
  if (match.decided) return "settled";
  const stays = (player: string) => players.includes(player) && !botOf(club, player, state.round);
  return playersOfMatch(match).every(stays) ? undefined : "players";
}

/** One side reported a result and another confirmed it, so they have played. */
function isPlayedEarly(game: ClubGame, { actor, facts }: Entry, match: string): boolean {
  return (
    actor.role === "player" &&
    facts.filter(isClubFact).some((fact) => {
      if (fact.type !== "club/proposal-closed" || fact.outcome !== "confirmed") return false;
      const { agreeOn = [], offer } = game.rules.sender(viewOf(game, SPECTATOR), fact.action);
      return !offer && agreeOn.includes(match);
    })
  );
}
