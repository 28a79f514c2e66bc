import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle } from "../campaign/battle.ts";
import { markOf } from "../campaign/unplayed.ts";
import { counterTo, makeBattleId, whereIs } from "./battle-ids.ts";
import { counterAttackOn, plannedBattles } from "./briefing.ts";
import type { FactOf, Force, Leg, Result, SectorBattle } from "./facts.ts";
import { borders } from "./land.ts";
import { canStep, forceFrom } from "./march.ts";
import type { FactsSoFar } from "./facts-so-far.ts";
import { forceOf, ownerOf, planOf, type State } from "./state.ts";

export function beginMarches(soFar: FactsSoFar): void {
  const { state } = soFar;
  const plans = state.players.flatMap(({ id }) => planOf(state, id) ?? []);
  soFar.note({
    type: "marches-begun",
    forces: plans.map((plan) => forceFrom(state, plan)),
    battles: plans.flatMap((plan) => plannedBattles(state, plan)),
  });
}

/** Marches every force on until it is done or must wait. */
export function advance(soFar: FactsSoFar): void {
  for (;;) {
    const { state } = soFar;
    const force = state.forces.find((each) => legsAhead(each).length > 0 && !isWaiting(state, each));
    if (!force) return;
    takeStep(soFar, force, known(legsAhead(force)[0], "step"));
  }
}

function legsAhead({ legs }: Force): Leg[] {
  return legs.filter(({ outcome }) => outcome === "planned");
}

function isWaiting({ battles }: State, { player, legs }: Force): boolean {
  return legs.some(({ step }) => {
    const id = makeBattleId(player, step);
    return [id, counterTo(id)].some((each) => {
      const battle = findBattle(battles, each);
      return battle !== undefined && (!battle.decided || battle.offer);
    });
  });
}

function takeStep(soFar: FactsSoFar, force: Force, planned: Leg): void {
  const { state } = soFar;
  const [{ player, at }, { step, territory }] = [force, planned];
  if (!canStep(state, player, at, territory)) return lapse(soFar, force, planned);
  const flight = !borders(state.land, at, territory);
  const leg = (outcome: Leg["outcome"]): Leg => ({ step, from: at, territory, flight, outcome });
  const battle = findBattle(state.upcoming, makeBattleId(player, step));
  if (!battle) {
    const outcome = ownerOf(state, territory) === null ? "claimed" : "moved";
    return soFar.note({ type: "step-taken", player, leg: leg(outcome), at: territory });
  }
  soFar.note(
    { type: "step-taken", player, leg: leg("attacking"), at },
    { type: "battle-opened", ...between(battle), assault: territory === state.land.hive },
  );
  if (battle.decided) settle(soFar, battle, battle, "applied");
}

function lapse(soFar: FactsSoFar, { player, at }: Force, leg: Leg): void {
  const battle = findBattle(soFar.state.upcoming, makeBattleId(player, leg.step));
  soFar.note({ type: "step-taken", player, leg: { ...leg, outcome: "lapsed" }, at });
  if (battle) soFar.note({ type: "battle-lapsed", ...between(battle), friendly: battle.decided });
}

function between(battle: SectorBattle) {
  return { battle: battle.id, site: battle.site, attacker: battle.attacker, defender: battle.defender };
}

/** States a result and, unless it is only held or a friendly's, what follows from it. */
export function settle(
  soFar: FactsSoFar,
  battle: SectorBattle,
  result: Result,
  standing: FactOf<"battle-decided">["standing"],
): void {
  const { winner, moral, auto } = result;
  soFar.note({ type: "battle-decided", ...between(battle), winner, moral, auto, standing, ...markOf(result) });
  if (standing === "held" || standing === "friendly") return;
  const { attacker, defender, territory } = battle;
  const won = winner === attacker;
  if (territory === null) return won ? rout(soFar, battle) : undefined;
  const { at, legs } = known(forceOf(soFar.state, attacker), attacker);
  const leg: Leg = { ...known(legs[battle.step - 1], battle.id), outcome: won ? "won" : "repelled" };
  soFar.note({ type: "step-taken", player: attacker, leg, at: won ? territory : at });
  if (winner === defender && reserveOf(soFar.state, defender) > 0) {
    soFar.note({ type: "offer-made", ...whereIs(battle), player: defender });
  }
}

export function counterAttack(soFar: FactsSoFar, battle: SectorBattle): void {
  const reserve = reserveOf(soFar.state, battle.defender) - 1;
  soFar.note({
    type: "counter-attacked",
    answers: battle.id,
    reserve,
    opened: counterAttackOn(soFar.state, battle),
  });
  if (reserve === 0) endOffers(soFar, battle.defender);
}

function rout(soFar: FactsSoFar, counter: SectorBattle): void {
  const { attacker: winner, defender: loser } = counter;
  const force = known(forceOf(soFar.state, loser), loser);
  soFar.note({ type: "force-routed", ...whereIs(counter), winner, loser });
  for (const leg of legsAhead(force)) lapse(soFar, force, leg);
  endOffers(soFar, loser);
}

/** A withdrawn player's force goes no further, and has nothing left for a counter-attack. */
export function disband(soFar: FactsSoFar, player: PlayerId): void {
  const force = forceOf(soFar.state, player);
  if (!force) return;
  soFar.note({ type: "force-disbanded", player });
  for (const leg of legsAhead(force)) lapse(soFar, force, leg);
  endOffers(soFar, player);
}

function endOffers(soFar: FactsSoFar, player: PlayerId): void {
  for (const battle of soFar.state.battles) {
    if (battle.offer && battle.defender === player) soFar.note({ type: "offer-ended", ...whereIs(battle), player });
  }
}

function reserveOf(state: State, player: PlayerId): number {
  return forceOf(state, player)?.reserve ?? 0;
}
