import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { changeBattle, evolveLists, findBattle, sideOf } from "../campaign/battle.ts";
import { evolveBonus } from "../campaign/bonus.ts";
import { markOf } from "../campaign/unplayed.ts";
import { isCounter, parseBattleId, type Where } from "./battle-ids.ts";
import type { Fact, FactOf, Force, SectorBattle, SectorSide } from "./facts.ts";
import { changed, forceOf, seatOf, type State } from "./state.ts";

type BattleFact = Extract<Fact, Where> | FactOf<"step-taken" | "counter-attacked" | "force-disbanded" | "bonus-given">;

export function evolveBattles(state: State, fact: BattleFact): State {
  switch (fact.type) {
    case "step-taken": {
      const { player, leg, at } = fact;
      return inForce(state, player, ({ legs }) => ({
        at,
        legs: legs.map((each) => (each.step === leg.step ? leg : each)),
      }));
    }
    case "battle-opened": {
      const battle = known(findBattle(state.upcoming, fact.battle), fact.battle);
      const hive = fact.assault ? { ...state.hive, assaulted: [...state.hive.assaulted, battle.attacker] } : state.hive;
      return open(changed(state, { hive, upcoming: state.upcoming.filter((each) => each !== battle) }), battle);
    }
    case "battle-lapsed":
      return inBattle(state, fact.battle, { lapsed: true });
    case "list-locked":
    case "mission-drawn":
      return inList(state, fact.battle, (battles) => evolveLists(battles, fact));
    case "bastion-rolled":
      return inSide(state, fact, () => ({ specialRules: fact.earned, bastionFaces: fact.faces }));
    case "rule-granted":
      return inSide(state, fact, ({ grants }) => ({ grants: [...grants, { unit: fact.unit, rule: fact.rule }] }));
    case "battle-decided":
      return inBattle(state, fact.battle, {
        decided: true,
        winner: fact.winner,
        moral: fact.moral,
        auto: fact.auto,
        ...markOf(fact),
      });
    case "offer-made":
    case "offer-declined":
    case "offer-ended":
      return inBattle(state, fact.battle, { offer: fact.type === "offer-made" });
    case "counter-attacked": {
      const { answers, opened, reserve } = fact;
      return inForce(open(inBattle(state, answers, { offer: false }), opened), opened.attacker, () => ({ reserve }));
    }
    case "force-routed":
      return inForce(inBattle(state, fact.battle, { owed: true }), fact.loser, () => ({ reserve: 0 }));
    case "force-disbanded":
      return inForce(state, fact.player, () => ({ reserve: 0 }));
    case "bonus-given":
      return inList(state, fact.battle, (battles) => evolveBonus(battles, fact));
  }
}

/** Battles are listed by the marching player's seat, then by step, each counter-attack after the battle it answers. */
function open(state: State, battle: SectorBattle): State {
  const seat = ({ id }: SectorBattle) => seatOf(state, parseBattleId(id).player);
  const battles = [...state.battles, battle].sort(
    (a, b) => seat(a) - seat(b) || a.step - b.step || Number(isCounter(a.id)) - Number(isCounter(b.id)),
  );
  return changed(state, { battles });
}

function inForce(state: State, player: PlayerId, change: (force: Force) => Partial<Force>): State {
  const force = known(forceOf(state, player), player);
  return changed(state, { forces: state.forces.with(state.forces.indexOf(force), { ...force, ...change(force) }) });
}

function inList(state: State, id: string, change: (battles: readonly SectorBattle[]) => SectorBattle[]): State {
  return findBattle(state.upcoming, id)
    ? changed(state, { upcoming: change(state.upcoming) })
    : changed(state, { battles: change(state.battles) });
}

function inBattle(state: State, id: string, change: Partial<SectorBattle>): State {
  return inList(state, id, (battles) => changeBattle(battles, id, (battle) => ({ ...battle, ...change })));
}

function inSide(
  state: State,
  { battle: id, player }: Where & { player: PlayerId },
  change: (side: SectorSide) => Partial<SectorSide>,
): State {
  return inList(state, id, (battles) =>
    changeBattle(battles, id, (battle) => {
      const side = sideOf(battle, player);
      return { ...battle, sides: { ...battle.sides, [player]: { ...side, ...change(side) } } };
    }),
  );
}
