import type { BotFact, BotTerms } from "./bot-seats.ts";
import type { Match, MatchSide } from "../engine/campaign.ts";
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

/** Who brings the army of a player's bot against an opponent. Nobody plays both sides. */
function volunteerFor(club: Club, player: PlayerId, opponent: PlayerId, round: number): PlayerId | undefined {
  const { battles, volunteer } = botOf(club, player, round) ?? {};
  const free = volunteer !== undefined && volunteer !== opponent && !botOf(club, volunteer, round);
  return free && battles === "played" ? volunteer : undefined;
}

/** The players who may confirm, decline or dispute a proposal: the one that it awaits, and their bot's volunteer. */
export function answerersOf(club: Club, { awaits, by }: Proposal, round: number): PlayerId[] {
  const volunteer = volunteerFor(club, awaits, by, round);
  return volunteer === undefined ? [awaits] : [awaits, volunteer];
}

/** A bot's side goes by its volunteer, who is the one to be given a table and told what to bring. */
export function withVolunteers(matches: readonly Match[], club: Club, round: number): Match[] {
  function played(side: MatchSide, other: MatchSide): MatchSide {
    const volunteer = volunteerFor(club, side.player, other.player, round);
    return volunteer === undefined ? side : { ...side, player: volunteer, garrison: side.garrison ?? side.player };
  }
  return matches.map((match) => {
    const [one, other] = match.sides;
    return isRolled(match, club, round) ? match : { ...match, sides: [played(one, other), played(other, one)] };
  });
}

/** A stand-in agrees to dice only if it was seated so: its player may want the battle played. */
export function takesDice({ round, battles }: BotSeat): boolean {
  return round === undefined || battles === "rolled";
}

/** Dice settle it without being asked: the organiser seated a bot so, or both sides have left it to bots. */
export function isRolled({ sides: [one, other] }: Match, club: Club, round: number): boolean {
  const [first, second] = [botOf(club, one.player, round), botOf(club, other.player, round)];
  if ([first, second].some((bot) => bot?.battles === "rolled" && !bot.byPlayer)) return true;
  // A player's stand-in does not take a game away from the volunteer of their opponent's.
  const wantsGame = (bot: BotSeat, against: BotSeat) =>
    against.byPlayer && !takesDice(bot) && volunteerFor(club, bot.player, against.player, round) !== undefined;
  return first !== undefined && second !== undefined && !wantsGame(first, second) && !wantsGame(second, first);
}

/**
 * A bot is never to blame for a battle that was not played, and never gains by it. But a player's own stand-in does not
 * get them out of the club's rule for such battles.
 */
export function isRolledAtDeadline({ sides }: Match, club: Club, round: number): boolean {
  return sides.map(({ player }) => botOf(club, player, round)).some((bot) => bot && !bot.byPlayer);
}
