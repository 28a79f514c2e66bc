import type { Guide, Sender } from "../../engine/rule-set.ts";
import { findBattle, playersOf } from "../campaign/battle.ts";
import { isOrganisers } from "../campaign/roster.ts";
import { commandersOf, movesWithStandIns, withStandIns } from "../campaign/stand-ins.ts";
import type { Action } from "./actions.ts";
import { campaign } from "./campaign.ts";
import { candidates } from "./candidates.ts";
import { check } from "./check.ts";
import type { Fact } from "./facts.ts";
import { label } from "./labels.ts";
import { makePosition, parsePosition, type HexPosition } from "./position.ts";
import type { Setup } from "./setup.ts";
import { standings } from "./standings.ts";
import type { State, View } from "./state.ts";
import { tell, tellProposal } from "./story.ts";
import { tasks } from "./tasks.ts";

export interface Ghosts {
  setup: Setup;
  state: State;
  view: View;
  position: HexPosition;
  action: Action;
  fact: Fact;
}

export const guide: Guide<Ghosts> = {
  id: "ghosts",
  campaign,
  makePosition,
  parsePosition,
  seats: (view) => view.players,
  standings,
  tasks: (view) => withStandIns(view, view.battles, tasks(view)),
  check,
  candidates: (view, player) =>
    movesWithStandIns(
      view,
      player,
      (each) => candidates(view, each),
      (move) => sender(view, move).players,
    ),
  sender,
  label,
  tell,
  tellProposal,
};

function sender(view: View, action: Action): Sender {
  if (isOrganisers(action)) return { players: [] };
  // A sealed plan belongs in records. Sent by a player, it would only hold up the round.
  if (action.type === "plan" && action.sealed) return { players: [] };
  if (!("battle" in action)) return { players: "player" in action ? [action.player] : [] };
  const battle = findBattle([...view.battles, ...view.upcoming], action.battle);
  if ("player" in action) return { players: commandersOf(view, battle, [action.player]) };
  return {
    players: battle ? commandersOf(view, battle, playersOf(battle)) : [],
    agreeOn: [action.battle],
    offer: action.type === "auto-battle",
  };
}
