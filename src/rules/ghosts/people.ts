import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle, opponentOf, playersOf } from "../campaign/battle.ts";
import { giveBonus } from "../campaign/bonus.ts";
import type { PeopleAction } from "../campaign/people-schemas.ts";
import { hasLeft, rosterFact } from "../campaign/roster.ts";
import type { ActionOf } from "./actions.ts";
import { advance, disband, settle } from "./advance.ts";
import { titleOf, whereIs } from "./battle-ids.ts";
import type { FactsSoFar } from "./facts-so-far.ts";
import { sectorsOf } from "./state.ts";

export function changePeople(soFar: FactsSoFar, action: PeopleAction): void {
  const { player } = action;
  const { phase, planned } = soFar.state;
  soFar.note(rosterFact(soFar.state, action));
  if (action.type === "hand-over") return;
  if (action.type !== "withdraw") {
    for (const territory of action.territories) setOwner(soFar, territory, player);
    if (action.territories.length > 0) askAgain(soFar);
  } else if (phase === "battles") disband(soFar, player);
  else if (phase === "orders") {
    if (planned.includes(player)) soFar.note({ type: "plans-dropped", players: [player], again: false });
    if (action.land === "garrison") return;
    clearLeavers(soFar);
    askAgain(soFar);
  }
}

export function overrule(soFar: FactsSoFar, { change, reason }: ActionOf<"overrule">): void {
  soFar.note({ type: "overruled", reason });
  if (change.what === "bonus") {
    const { battles, upcoming } = soFar.state;
    const battle = known(findBattle([...battles, ...upcoming], change.battle), change.battle);
    return soFar.note(giveBonus(battle, change, titleOf(whereIs(battle))));
  }
  const { territory } = change;
  if (change.what === "owner") setOwner(soFar, territory, change.owner);
  else soFar.note({ type: "feature-set", territory, feature: change.feature, present: change.present });
  askAgain(soFar);
}

/** Every plan goes when the map changes under it. Dropping only those that it touches would show where they lead. */
function askAgain(soFar: FactsSoFar): void {
  const { planned } = soFar.state;
  if (planned.length > 0) soFar.note({ type: "plans-dropped", players: [...planned], again: true });
}

function setOwner(soFar: FactsSoFar, territory: string, owner: PlayerId | null): void {
  soFar.note({ type: "owner-set", territory, owner });
  if (territory !== soFar.state.land.hive) return;
  soFar.note({ type: "hive-held", owner, roundsHeld: 0, assaulted: [], barred: null });
}

export function clearLeavers(soFar: FactsSoFar): void {
  const { state } = soFar;
  for (const { player } of state.withdrawn.filter((each) => hasLeft(state, each.player))) {
    for (const territory of sectorsOf(state, player)) setOwner(soFar, territory, null);
  }
}

/** Marches on, past every battle that opens against someone who has left. */
export function advancePastLeavers(soFar: FactsSoFar): void {
  for (;;) {
    advance(soFar);
    const { state } = soFar;
    if (state.withdrawn.length === 0) return;
    const [forfeit] = state.battles
      .filter(({ decided }) => !decided)
      .flatMap((battle) => playersOf(battle).flatMap((player) => (hasLeft(state, player) ? { battle, player } : [])));
    if (!forfeit) return;
    const { battle, player } = forfeit;
    soFar.note({ type: "battle-forfeited", player, title: titleOf(whereIs(battle)) });
    settle(soFar, battle, { winner: opponentOf(battle, player), moral: false, auto: null }, "final");
  }
}
