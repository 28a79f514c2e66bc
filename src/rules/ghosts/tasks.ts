import type { Task } from "../../engine/rule-set.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { playersOf, sideOf } from "../campaign/battle.ts";
import { battleTasks } from "../campaign/lists.ts";
import { titleOf, whereIs } from "./battle-ids.ts";
import { checkSettled } from "./meeting.ts";
import { whoCedes } from "./counter-attack.ts";
import type { SectorBattle } from "./facts.ts";
import { turnOf, type View } from "./state.ts";
import type { Values } from "../../engine/phrase.ts";

/** An early battle is the players' choice, so the game never waits for one. */
export function tasks(view: View): Task[] {
  const task = (name: string, ...players: PlayerId[]) => taskOf(name, { round: view.round }, players);
  const turn = turnOf(view);
  switch (view.phase) {
    case "orders":
      return turn.map((player) => task(view.replan.includes(player) ? "plan-again" : "plan", player));
    case "battles":
      return checkSettled(view) ? view.battles.flatMap((battle) => tasksIn(view, battle)) : [task("close-battles")];
    case "conquest":
      return [turn.length > 0 ? task("conquer", ...turn) : task("end-round")];
    case "over":
      return [];
  }
}

function tasksIn(view: View, battle: SectorBattle): Task[] {
  const { id, attacker, defender } = battle;
  const values = { battle: titleOf(whereIs(battle)), attacker, defender };
  const task = (name: string, player: PlayerId) => ({ ...taskOf(name, values, [player]), subject: id });
  if (battle.offer) return [task("answer-offer", defender)];
  if (battle.owed) return [task(view.land.options.cededBy === "loser" ? "cede" : "take", whoCedes(view, battle))];
  if (battle.decided) return [];
  const bastions = playersOf(battle).flatMap((player) => {
    const { bastionDice, specialRules, grants } = sideOf(battle, player);
    if (specialRules === null) return bastionDice > 0 ? [task("roll-bastion", player)] : [];
    return grants.length < specialRules ? [task("grant-rule", player)] : [];
  });
  // A bastion's rules are lost if the result comes first.
  return [...bastions, ...battleTasks(battle, values.battle)];
}

function taskOf(name: string, values: Values, players: PlayerId[]): Task {
  return { code: `ghosts.task.${name}`, values, players };
}
