import type { Guide } from "../../engine/rule-set.ts";
import { guideFrom } from "../campaign/guide.ts";
import type { Action } from "./actions.ts";
import { BATTLES } from "./battles.ts";
import { campaign } from "./campaign.ts";
import { candidates } from "./candidates.ts";
import type { Fact } from "./facts.ts";
import { label } from "./labels.ts";
import { makePosition, parsePosition, type HexPosition } from "./position.ts";
import { rulebook } from "./rulebook.ts";
import type { Setup } from "./setup.ts";
import { standings } from "./standings.ts";
import type { State, View } from "./state.ts";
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
  standings,
  label,
  ...guideFrom<Ghosts>(rulebook, BATTLES, { tasks, candidates }),
};
