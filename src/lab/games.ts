import { botFor } from "../bots/bot.ts";
import { seededRandom } from "../engine/random.ts";
import { REFEREE, type PlayerId, type Seat } from "../engine/seat.ts";
import { playOut, type Played } from "./play.ts";
import { addScore, countEndings, credit, emptyTally, WIN, type Tally } from "./tally.ts";
import type { Trial } from "./trial.ts";

/** Plays the games from number `from` up to, but not including, `to`. Each has dice of its own, whoever plays it. */
export function playGames(trial: Trial, from: number, to: number): Tally {
  const { seed, bots, model } = trial.settings;
  const bot = botFor(trial.rules, bots, model);
  const tally = emptyTally();
  for (let game = from; game < to; game++) {
    const played = playOut(trial, trial.opening(game), () => bot, seededRandom(`${seed}/game/${game}`));
    count(tally, trial, played);
    countMidwayLeader(tally, trial, played);
  }
  return tally;
}

function count(tally: Tally, { rules }: Trial, { last, actions, battles, playerRounds }: Played): void {
  const { players, winners, round, phase } = last;
  tally.games++;
  tally.actions += actions;
  tally.battles += battles;
  tally.playerRounds += playerRounds;
  if (phase === "over") countEndings(tally, round, 1);
  const contenders = rules.campaign.staying(rules.view(last, REFEREE));
  players.forEach((player, seat) => {
    const won = winners.includes(player.id) ? Math.round(WIN / winners.length) : 0;
    const score = { games: 1, won, due: winners.length > 0 ? dueTo(player, contenders) : 0 };
    if (player.start !== undefined) credit(tally.starts, player.start, score);
    credit(tally.seats, seat + 1, score);
    credit(tally.factions, player.faction, score);
  });
}

function dueTo(player: Seat, contenders: readonly Seat[]): number {
  if (!contenders.some(({ id }) => id === player.id)) return 0;
  const mates = player.team === undefined ? 1 : contenders.filter(({ team }) => team === player.team).length;
  return Math.round(WIN / teamsAmong(contenders) / mates);
}

function teamsAmong(players: readonly Seat[]): number {
  return new Set(players.map((player) => player.team ?? player)).size;
}

/** Who led the standings when half the game's rounds had been played. Those level at the top share the lead. */
function countMidwayLeader(tally: Tally, { rules }: Trial, { last, story }: Played): void {
  const half = Math.floor(last.round / 2);
  const midway = story.find(({ round }) => round > half);
  if (last.winners.length === 0 || half === 0 || !midway) return;
  const view = rules.view(midway, REFEREE);
  const standings = rules.standings(view);
  const leaders: PlayerId[] = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const both = leaders.filter((player) => last.winners.includes(player)).length;
  const teams = teamsAmong(rules.campaign.staying(view));
  addScore(tally.midwayLeader, {
    games: 1,
    won: Math.round((WIN * both) / Math.max(leaders.length, last.winners.length)),
    due: Math.round(WIN / Math.max(1, teams)),
  });
}
