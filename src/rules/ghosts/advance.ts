import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle } from "../battles/battle.ts";
import { markOf } from "../battles/unplayed.ts";
import { counterTo, makeBattleId, whereIs } from "./battle-ids.ts";
import { counterAttackOn, plannedBattles } from "./briefing.ts";
import type { FactOf, Force, Leg, Result, SectorBattle } from "./facts.ts";
import { borders } from "./land.ts";
import { canStep, muster } from "./march.ts";
import type { Minutes } from "./minutes.ts";
import { forceOf, ownerOf, planOf, type State } from "./state.ts";

export function beginMarches(minutes: Minutes): void {
  const { state } = minutes;
  const plans = state.players.flatMap(({ id }) => planOf(state, id) ?? []);
  minutes.note({
    type: "marches-begun",
    forces: plans.map((plan) => muster(state, plan)),
    battles: plans.flatMap((plan) => plannedBattles(state, plan)),
  });
}

/** Marches every force on until it is done or must wait. */
export function advance(minutes: Minutes): void {
  for (;;) {
    const { state } = minutes;
    const force = state.forces.find((each) => legsAhead(each).length > 0 && !isWaiting(state, each));
    if (!force) return;
    takeStep(minutes, force, known(legsAhead(force)[0], "step"));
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

function takeStep(minutes: Minutes, force: Force, planned: Leg): void {
  const { state } = minutes;
  const [{ player, at }, { step, territory }] = [force, planned];
  if (!canStep(state, player, at, territory)) return lapse(minutes, force, planned);
  const flight = !borders(state.land, at, territory);
  const leg = (outcome: Leg["outcome"]): Leg => ({ step, from: at, territory, flight, outcome });
  const battle = findBattle(state.upcoming, makeBattleId(player, step));
  if (!battle) {
    const outcome = ownerOf(state, territory) === null ? "claimed" : "moved";
    return minutes.note({ type: "step-taken", player, leg: leg(outcome), at: territory });
  }
  minutes.note(
    { type: "step-taken", player, leg: leg("attacking"), at },
    { type: "battle-opened", ...between(battle), assault: territory === state.land.hive },
  );
  if (battle.decided) settle(minutes, battle, battle, "applied");
}

function lapse(minutes: Minutes, { player, at }: Force, leg: Leg): void {
  const battle = findBattle(minutes.state.upcoming, makeBattleId(player, leg.step));
  minutes.note({ type: "step-taken", player, leg: { ...leg, outcome: "lapsed" }, at });
  if (battle) minutes.note({ type: "battle-lapsed", ...between(battle), friendly: battle.decided });
}

function between(battle: SectorBattle) {
  return { battle: battle.id, site: battle.site, attacker: battle.attacker, defender: battle.defender };
}

/** States a result and, unless it is only held or a friendly's, what follows from it. */
export function settle(
  minutes: Minutes,
  battle: SectorBattle,
  result: Result,
  standing: FactOf<"battle-decided">["standing"],
): void {
  const { winner, moral, auto } = result;
  minutes.note({ type: "battle-decided", ...between(battle), winner, moral, auto, standing, ...markOf(result) });
  if (standing === "held" || standing === "friendly") return;
  const { attacker, defender, territory } = battle;
  const won = winner === attacker;
  if (territory === null) return won ? rout(minutes, battle) : undefined;
  const { at, legs } = known(forceOf(minutes.state, attacker), attacker);
  const leg: Leg = { ...known(legs[battle.step - 1], battle.id), outcome: won ? "won" : "repelled" };
  minutes.note({ type: "step-taken", player: attacker, leg, at: won ? territory : at });
  if (winner === defender && reserveOf(minutes.state, defender) > 0) {
    minutes.note({ type: "offer-made", ...whereIs(battle), player: defender });
  }
}

export function counterAttack(minutes: Minutes, battle: SectorBattle): void {
  const reserve = reserveOf(minutes.state, battle.defender) - 1;
  minutes.note({
    type: "counter-attacked",
    answers: battle.id,
    reserve,
    opened: counterAttackOn(minutes.state, battle),
  });
  if (reserve === 0) endOffers(minutes, battle.defender);
}

function rout(minutes: Minutes, counter: SectorBattle): void {
  const { attacker: winner, defender: loser } = counter;
  const force = known(forceOf(minutes.state, loser), loser);
  minutes.note({ type: "force-routed", ...whereIs(counter), winner, loser });
  for (const leg of legsAhead(force)) lapse(minutes, force, leg);
  endOffers(minutes, loser);
}

/** A withdrawn player's force goes no further, and has nothing left for a counter-attack. */
export function disband(minutes: Minutes, player: PlayerId): void {
  const force = forceOf(minutes.state, player);
  if (!force) return;
  minutes.note({ type: "force-disbanded", player });
  for (const leg of legsAhead(force)) lapse(minutes, force, leg);
  endOffers(minutes, player);
}

function endOffers(minutes: Minutes, player: PlayerId): void {
  for (const battle of minutes.state.battles) {
    if (battle.offer && battle.defender === player) minutes.note({ type: "offer-ended", ...whereIs(battle), player });
  }
}

function reserveOf(state: State, player: PlayerId): number {
  return forceOf(state, player)?.reserve ?? 0;
}
