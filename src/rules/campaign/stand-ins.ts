import type { Task } from "../../engine/rule-set.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { fightsIn, findBattle, opponentOf, playersOf, type Battle } from "./battle.ts";
import { withdrawalOf, type Roster } from "./roster.ts";

function keeperOf(roster: Roster, player: PlayerId): PlayerId | undefined {
  const withdrawal = withdrawalOf(roster, player);
  if (!withdrawal) return player;
  const { volunteer } = withdrawal;
  return volunteer === undefined || withdrawalOf(roster, volunteer) ? undefined : volunteer;
}

/** Who plays a side: its player, or a garrison's volunteer, who never plays both. Undefined leaves it to the organiser. */
export function commanderOf(roster: Roster, battle: Battle, side: PlayerId): PlayerId | undefined {
  const keeper = keeperOf(roster, side);
  return keeper !== side && keeper === keeperOf(roster, opponentOf(battle, side)) ? undefined : keeper;
}

/** The side of a battle that a player plays, if any. */
export function sidePlayedBy(roster: Roster, battle: Battle, player: PlayerId): PlayerId | undefined {
  return playersOf(battle).find((side) => commanderOf(roster, battle, side) === player);
}

/** Who acts for these sides. Nobody, if one of them is the organiser's: a result needs two to agree on it. */
export function commandersOf(roster: Roster, battle: Battle | undefined, sides: readonly PlayerId[]): PlayerId[] {
  const commanders = sides.map((side) => (battle && fightsIn(battle, side) ? commanderOf(roster, battle, side) : side));
  return commanders.every((each) => each !== undefined) ? commanders : [];
}

export function withStandIns(roster: Roster, battles: readonly Battle[], tasks: Task[]): Task[] {
  if (roster.withdrawn.length === 0) return tasks;
  return tasks.map((task) => ({
    ...task,
    players: commandersOf(roster, findBattle(battles, task.subject ?? ""), task.players),
  }));
}

/** A player's moves, or the organiser's, once withdrawals have put some sides into other hands. */
export function movesWithStandIns<Action>(
  roster: Roster,
  player: PlayerId | undefined,
  movesOf: (player?: PlayerId) => Action[],
  sendersOf: (action: Action) => readonly PlayerId[],
): Action[] {
  if (roster.withdrawn.length === 0) return movesOf(player);
  const all = [...new Set([player, ...roster.withdrawn.map((each) => each.player)])].flatMap((each) => movesOf(each));
  return all.filter((move) => (player === undefined ? sendersOf(move).length === 0 : sendersOf(move).includes(player)));
}
