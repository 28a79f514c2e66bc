import { own } from "../../engine/known.ts";
import type { Guide, Sender, Task } from "../../engine/rule-set.ts";
import type { Text } from "../../engine/text.ts";
import { battleTasks, findBattle, playersOf } from "../campaign/battle.ts";
import { labelInPack } from "../campaign/labels.ts";
import { isOrganisers } from "../campaign/roster.ts";
import { commandersOf, movesWithStandIns, withStandIns } from "../campaign/stand-ins.ts";
import type { Action } from "./actions.ts";
import { campaign } from "./campaign.ts";
import { candidates } from "./candidates.ts";
import { check } from "./check.ts";
import { squareName } from "./city.ts";
import type { Fact } from "./facts.ts";
import { makePosition, parsePosition, type CityPosition } from "./position.ts";
import { standings } from "./score.ts";
import type { Setup } from "./setup.ts";
import { turnOf, type State } from "./state.ts";
import { tell, tellProposal } from "./story.ts";

export interface Vogen {
  setup: Setup;
  state: State;
  view: State;
  position: CityPosition;
  action: Action;
  fact: Fact;
}

export const guide: Guide<Vogen> = {
  id: "vogen",
  campaign,
  makePosition,
  parsePosition,
  seats: (state) => state.players,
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

function tasks(state: State): Task[] {
  if (state.phase !== "battles") {
    return turnOf(state).map((player) => ({ code: "vogen.task.order", values: {}, players: [player] }));
  }
  const open: Task[] = [];
  for (const battle of state.battles) open.push(...battleTasks(battle));
  return open.length > 0 ? open : [{ code: "vogen.task.end-round", values: { round: state.round }, players: [] }];
}

function sender(state: State, action: Action): Sender {
  if (isOrganisers(action)) return { players: [] };
  if (!("battle" in action)) return { players: "player" in action ? [action.player] : [] };
  const battle = findBattle(state.battles, action.battle);
  if ("player" in action) return { players: commandersOf(state, battle, [action.player]) };
  const agreeOn = action.type === "merge" ? [action.battle, action.into] : [action.battle];
  return {
    players: battle ? commandersOf(state, battle, playersOf(battle)) : [],
    agreeOn,
    offer: action.type !== "report",
  };
}

function label({ city }: State, key: string, id: string): Text | undefined {
  switch (key) {
    case "territory":
    case "battle":
    case "into": {
      const index = city.graph.indexOf.get(id);
      return index === undefined ? undefined : squareName(city, index);
    }
    case "location":
      return own(city.pack.locations, id)?.name;
    case "effect":
      return own(city.pack.effects, id)?.name;
    case "set":
      return city.pack.sets[Number(id)]?.name;
    default:
      return labelInPack(city.pack, key, id);
  }
}
