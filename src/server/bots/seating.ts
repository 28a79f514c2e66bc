import type { BotTerms } from "../../club/bot-seats.ts";
import { botOf } from "../../club/bots-seated.ts";
import { awayIn } from "../../club/club.ts";
import { viewOf, type Change } from "../../engine/game.ts";
import type { ClubGame } from "../../club/game.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { REFEREE, type PlayerId } from "../../engine/seat.ts";
import { runningCampaign, ROUNDS_AHEAD } from "../campaign.ts";
import { clubChange } from "../moves.ts";
import { refuseUnlessSeated } from "../seated.ts";

/** With a round it is a stand-in, and its player is marked away in the same entry, so that no turn is passed between. */
export function seatBot(game: ClubGame, player: PlayerId, bot: BotTerms, round?: number): Change {
  const { club, state } = game;
  if (state.phase === "over") throw new Refused(refuse("game-over"));
  refuseUnlessSeated(game, player);
  const { volunteer } = bot;
  if (volunteer !== undefined) {
    runningCampaign(game);
    refuseUnlessSeated(game, volunteer);
    if (volunteer === player || botOf(club, volunteer, round)) throw new Refused(refuse("bad-volunteer"));
  }
  const seated = { type: "club/bot-seated", player, round, bot } as const;
  if (round === undefined) return clubChange("seat-bot", seated);

  const staying = runningCampaign(game).staying(viewOf(game, REFEREE));
  if (!staying.some(({ id }) => id === player)) throw new Refused(refuse("player-out", { player }));
  const most = state.round + ROUNDS_AHEAD;
  if (round < state.round || round > most) throw new Refused(refuse("no-such-stand-in", { most }));
  if (botOf(club, player)) throw new Refused(refuse("bot-has-seat", { player }));
  const away = awayIn(club, round).includes(player) ? [] : [{ type: "club/away", player, round, away: true } as const];
  return clubChange("seat-bot", ...away, seated);
}

/** Whoever sends their stand-in home is back: left marked away, they would have their turns passed at once. */
export function dismissBot({ club }: ClubGame, player: PlayerId, round?: number): Change {
  if (!club.bots?.some((each) => each.player === player && each.round === round)) throw new Refused(refuse("no-bot"));
  const back = round === undefined ? [] : [{ type: "club/away", player, round, away: false } as const];
  return clubChange("dismiss-bot", { type: "club/bot-seated", player, round, bot: null }, ...back);
}
