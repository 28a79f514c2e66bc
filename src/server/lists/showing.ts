import type { Army } from "../../armies/army.ts";
import { checkArmy, type Answers } from "../../armies/check.ts";
import type { CheckedArmy, ShownList } from "../../armies/shown.ts";
import type { ArmySide } from "../../engine/campaign.ts";
import type { Game } from "../../engine/game.ts";
import type { LinkHolder } from "../../engine/log.ts";
import type { StoredList } from "../../store/lists.ts";
import { isOwn, musterIn, type Handed } from "./handed.ts";

/** Checked afresh each time, since the organiser may change the allowance. */
export function checked(game: Game, { faction, points }: ArmySide, army: Army, answers?: Answers): CheckedArmy {
  const { rules, factions } = musterIn(game);
  return { army, ...checkArmy(army, { rules, factions, faction, points }, answers) };
}

/** The only way by which a stored list leaves the server. */
export function show(game: Game, list: Handed, stored: StoredList | undefined, viewer: LinkHolder): ShownList {
  const { id, side, accepted, opened } = list;
  const known = { id, match: side.match, player: side.player, accepted };
  if (!stored) return { ...known, state: "missing" };
  if (!opened && !isOwn(viewer, list)) return { ...known, state: "sealed" };
  const content = checked(game, side, stored.army as Army, stored.answers);
  return { ...known, state: isOwn(viewer, list) ? "own" : "open", content };
}
