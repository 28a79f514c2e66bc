import type { BotFact, BotTerms } from "./bot-seats.ts";
import { playersOfMatch, type Match } from "../engine/campaign.ts";
import type { Club, Proposal } from "./club.ts";
import type { Actor } from "../engine/log.ts";
import type { PlayerId, Seat } from "../engine/seat.ts";

export const BOT_KINDS = ["random", "good"] as const;
export type BotKind = (typeof BOT_KINDS)[number];

export const BOT_BATTLES = ["played", "rolled"] as const;

/** Bots with no person among them rest after this many changes, which is several whole games. */
export const MOST_UNWATCHED = 1000;

export interface BotSeat extends BotTerms, Pick<BotFact, "player" | "round"> {
  /** The version at which it sat down. */
  readonly since: number;
  /** Its player seated it, so its terms bind their side only. */
  readonly byPlayer?: true;
}

export function evolveBots(
  bots: readonly BotSeat[],
  { player, round, bot }: BotFact,
  since: number,
  actor: Actor,
): BotSeat[] {
  const others = withoutBot(bots, player, round);
  return bot
    ? [...others, { ...bot, player, round, since, ...(actor.role === "player" && { byPlayer: true as const }) }]
    : others;
}

export function withoutBot(bots: readonly BotSeat[], player: PlayerId, round?: number): BotSeat[] {
  return bots.filter((each) => each.player !== player || each.round !== round);
}

/** The bot that plays a seat in a round. With no round, only one that has the seat for good. */
export function botOf({ bots = [] }: Club, player: PlayerId, round?: number): BotSeat | undefined {
  const its = bots.filter((each) => each.player === player);
  return its.find((each) => each.round === undefined) ?? its.find((each) => each.round === round);
}

/** Those who are away with no bot to stand in, and for whom the game therefore does not wait. */
export function absentIn(club: Club, round: number): PlayerId[] {
  const absent = (club.away ?? []).filter((each) => each.round === round && !botOf(club, each.player, round));
  return absent.map(({ player }) => player);
}

export function botsRest(club: Club, seats: readonly Seat[], version: number): boolean {
  const alone = seats.every(({ id }) => botOf(club, id));
  return alone && (club.bots ?? []).every(({ since }) => version - since >= MOST_UNWATCHED);
}

/** Who brings the army of a player's bot, unless they are one of those `playing` in that battle already. */
function volunteerFor(club: Club, player: PlayerId, playing: readonly PlayerId[], round: number): PlayerId | undefined {
  const { battles, volunteer } = botOf(club, player, round) ?? {};
  const free = volunteer !== undefined && !playing.includes(volunteer) && !botOf(club, volunteer, round);
  return free && battles === "played" ? volunteer : undefined;
}

/** Who may confirm or decline a proposal: each opponent of the player who made it, and their bots' volunteers. */
export function answerersOf(club: Club, proposal: Proposal, round: number): PlayerId[] {
  const { by, awaits, opponents = [awaits], allies = [] } = proposal;
  const volunteers = opponents.flatMap((player) => volunteerFor(club, player, [by, ...allies], round) ?? []);
  return [...new Set([...opponents, ...volunteers])];
}

/** Those who may answer it may dispute it, and so may the allies of the player who made it. */
export function disputersOf(club: Club, proposal: Proposal, round: number): PlayerId[] {
  return [...answerersOf(club, proposal, round), ...(proposal.allies ?? [])];
}

/** A bot goes by its volunteer, who is the one to be given a table and told what to bring. */
export function withVolunteers(matches: readonly Match[], club: Club, round: number): Match[] {
  return matches.map((match) => {
    if (isRolled(match, club, round)) return match;
    const playing = playersOfMatch(match);
    const fighters = match.fighters.map((fighter) => {
      const volunteer = volunteerFor(club, fighter.player, playing, round);
      if (volunteer === undefined) return fighter;
      playing.push(volunteer);
      return { ...fighter, player: volunteer, garrison: fighter.garrison ?? fighter.player };
    });
    return { ...match, fighters };
  });
}

/** A stand-in agrees to dice only if it was seated so: its player may want the battle played. */
export function takesDice({ round, battles }: BotSeat): boolean {
  return round === undefined || battles === "rolled";
}

/** Dice settle it without being asked: the organiser seated a bot so, or every player has left it to a bot. */
export function isRolled(match: Match, club: Club, round: number): boolean {
  const players = playersOfMatch(match);
  const bots = players.flatMap((player) => botOf(club, player, round) ?? []);
  if (bots.some((bot) => bot.battles === "rolled" && !bot.byPlayer)) return true;
  // A player's stand-in does not take a game away from the volunteer of another's.
  const wantsGame = (bot: BotSeat) =>
    bots.some((other) => other !== bot && other.byPlayer) &&
    !takesDice(bot) &&
    volunteerFor(club, bot.player, players, round) !== undefined;
  return bots.length === players.length && !bots.some(wantsGame);
}

/**
 * A bot is never to blame for a battle that was not played, and never gains by it. But a player's own stand-in does not
 * get them out of the club's rule for such battles.
 */
export function isRolledAtDeadline({ fighters }: Match, club: Club, round: number): boolean {
  return fighters.map(({ player }) => botOf(club, player, round)).some((bot) => bot && !bot.byPlayer);
}
