import type { Army } from "../../armies/army.ts";
import { checkArmy, type Answers } from "../../armies/check.ts";
import type { CheckedArmy, ShownList } from "../../armies/shown.ts";
import type { ArmySide } from "../../engine/campaign.ts";
import type { ClubGame } from "../../club/game.ts";
import type { LinkHolder } from "../../club/facts.ts";
import type { StoredList } from "../../store/lists.ts";
import { isOwn, armiesIn, type Handed } from "./handed.ts";

/** Checked afresh each time, since the organiser may change the allowance. */
export function checked(game: ClubGame, { faction, points }: ArmySide, army: Army, answers?: Answers): CheckedArmy {
  const { rules, factions } = armiesIn(game);
  return { army, ...checkArmy(army, { rules, factions, faction, points }, answers) };
}

/** The only way by which a stored list leaves the server. */
export function show(game: ClubGame, list: Handed, stored: StoredList | undefined, viewer: LinkHolder): ShownList {
  const { id, side, accepted, opened } = list;
  const known = { id, match: side.match, player: side.player, accepted };
  if (!stored) return { ...known, state: "missing" };
  if (!opened && !isOwn(viewer, list)) return { ...known, state: "sealed" };
  const content = checked(game, side, stored.army as Army, stored.answers);
  return { ...known, state: isOwn(viewer, list) ? "own" : "open", content };
}
