import { own } from "../../engine/known.ts";
import type { Guide, Task } from "../../engine/rule-set.ts";
import type { Text } from "../../engine/text.ts";
import { guideFrom } from "../campaign/guide.ts";
import { labelInPack } from "../campaign/labels.ts";
import { battleTasks } from "../campaign/lists.ts";
import type { Action } from "./actions.ts";
import { BATTLES } from "./battles.ts";
import { campaign } from "./campaign.ts";
import { candidates } from "./candidates.ts";
import { squareName } from "./city.ts";
import type { Fact } from "./facts.ts";
import { makePosition, parsePosition, type CityPosition } from "./position.ts";
import { rulebook } from "./rulebook.ts";
import { standings } from "./score.ts";
import type { Setup } from "./setup.ts";
import { turnOf, type State } from "./state.ts";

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
  standings,
  label,
  ...guideFrom<Vogen>(rulebook, BATTLES, { tasks, candidates }),
};

function tasks(state: State): Task[] {
  if (state.phase !== "battles") {
    return turnOf(state).map((player) => ({ code: "vogen.task.order", values: {}, players: [player] }));
  }
  const open: Task[] = [];
  for (const battle of state.battles) open.push(...battleTasks(battle));
  return open.length > 0 ? open : [{ code: "vogen.task.end-round", values: { round: state.round }, players: [] }];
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
