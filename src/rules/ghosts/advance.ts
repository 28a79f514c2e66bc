import { known } from "../../engine/known.ts";
import { phrase } from "../../engine/phrase.ts";
import { findBattle } from "../campaign/battle.ts";
import { settleForfeits } from "../campaign/results.ts";
import { counterTo, makeBattleId, titleOf } from "./battle-ids.ts";
import { BATTLES, between, inBattle, inOrder, mustKnowBattle, tellBriefing } from "./battles.ts";
import { plannedBattles } from "./briefing.ts";
import type { Force, Leg } from "./facts.ts";
import { borders } from "./land.ts";
import { canStep, forceFrom, lapse, legsAhead } from "./march.ts";
import { settle } from "./results.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import { BETWEEN_ROUNDS, inForce, mustKnow, ownerOf, planOf, type State } from "./state.ts";

/** Each force takes its planned steps, and halts at a rival's sector until that battle is settled. */
export const marches = {
  "marches-begun": {
    fold(state, { forces, battles }) {
      for (const { player, from, at, legs } of forces) {
        mustKnow(state, {
          players: [player],
          sectors: [from, at, ...legs.flatMap((leg) => [leg.from, leg.territory])],
        });
      }
      for (const battle of battles) mustKnowBattle(state, battle);
      return { ...BETWEEN_ROUNDS, phase: "battles", forces, upcoming: battles };
    },
    tell: ({ battles }) => [
      phrase("ghosts.fact.marches-begun", { count: battles.length }),
      ...battles.map(tellBriefing),
    ],
  },
  "step-taken": {
    fold(state, { player, leg, at }) {
      mustKnow(state, { sectors: [at, leg.from, leg.territory] });
      return inForce(state, player, ({ legs }) => ({
        at,
        legs: legs.map((each) => (each.step === leg.step ? leg : each)),
      }));
    },
    tell({ player, at, leg: { outcome, territory, flight } }) {
      if (outcome === "planned" || outcome === "attacking") return [];
      return [phrase(`ghosts.step.${outcome}`, { player, territory, at, flight: String(flight) })];
    },
  },
  "battle-opened": {
    fold(state, { battle: id, assault }) {
      const { battles, upcoming, hive } = state;
      const battle = known(findBattle(upcoming, id), id);
      return {
        hive: assault ? { ...hive, assaulted: [...hive.assaulted, battle.attacker] } : hive,
        upcoming: upcoming.filter((each) => each !== battle),
        battles: inOrder(state, [...battles, battle]),
      };
    },
    tell: ({ attacker, defender, site: territory, assault }) => [
      phrase(assault ? "ghosts.fact.assault" : "ghosts.fact.attack", { attacker, defender, territory }),
    ],
  },
  "battle-lapsed": {
    fold: (state, { battle }) => inBattle(state, battle, { lapsed: true }),
    tell: (fact) => (fact.friendly ? [phrase("ghosts.standing.friendly", { battle: titleOf(fact) })] : []),
  },
} satisfies SomeRules;

export function beginMarches(soFar: SoFar): void {
  const { state } = soFar;
  const plans = state.players.flatMap(({ id }) => planOf(state, id) ?? []);
  soFar.note({
    type: "marches-begun",
    forces: plans.map((plan) => forceFrom(state, plan)),
    battles: plans.flatMap((plan) => plannedBattles(state, plan)),
  });
}

/** Marches on, past every battle that opens against someone who has left. */
export function advance(soFar: SoFar): void {
  marchOn(soFar);
  settleForfeits(soFar, BATTLES, (battle, winner) => {
    settle(soFar, battle, { winner, moral: false, auto: null }, "final");
    marchOn(soFar);
  });
}

/** Until every force is done or must wait. */
function marchOn(soFar: SoFar): void {
  for (;;) {
    const { state } = soFar;
    const force = state.forces.find((each) => legsAhead(each).length > 0 && !isWaiting(state, each));
    if (!force) return;
    takeStep(soFar, force, known(legsAhead(force)[0], "step"));
  }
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

function takeStep(soFar: SoFar, force: Force, planned: Leg): void {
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
