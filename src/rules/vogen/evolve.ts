import { known, own, possible } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { changeBattle, evolveLists, fightsIn, findBattle, playersOf, sideOf } from "../campaign/battle.ts";
import { evolveBonus } from "../campaign/bonus.ts";
import { evolveRoster } from "../campaign/roster.ts";
import { markOf } from "../campaign/unplayed.ts";
import { indexOf } from "./city.ts";
import type { CityBattle, Fact } from "./facts.ts";
import { copyOf, hasPin, isContested, playerOf, squareAt, type Draft, type Square, type State } from "./state.ts";

export function evolve(state: State, fact: Fact): State {
  const next = copyOf(state);
  apply(next, fact);
  return next;
}

/** Only the draft's own fields are assigned. What they hold is shared with earlier states, and is never changed. */
function apply(state: Draft, fact: Fact): void {
  switch (fact.type) {
    case "pin-placed":
      if (fact.defender !== undefined) seated(state, fact.defender);
      state.pinsPlaced += 1;
      changeSquare(state, fact.territory, (square) => {
        possible(!isContested(square) && !hasPin(square, fact.player));
        const pin = { player: seated(state, fact.player), placed: state.pinsPlaced };
        return { pins: square.pins[0] ? [square.pins[0], pin] : [pin], base: square.base, built: square.built };
      });
      return hasOrdered(state, fact.player);
    case "fortified":
      changeSquare(state, fact.territory, ({ pins, base, built }) => ({ pins, base, built: built + 1 }));
      return hasOrdered(state, fact.player);
    case "passed":
      return hasOrdered(state, fact.player);
    case "orders-closed":
      for (const player of fact.missed) seated(state, player);
      state.waiting = [];
      return;
    case "missile-fired":
      state.missilesFired = [...state.missilesFired, seated(state, fact.player)];
      return changeSquare(state, fact.territory, ({ pins, base, built }) => ({
        pins,
        base: base - Number(fact.destroyed === "base"),
        built: built - Number(fact.destroyed === "built"),
      }));
    case "statue-toppled":
      seated(state, fact.player);
      state.statueFell = state.round;
      return;
    case "battles-opened":
      checkBelonging(state, fact.battles);
      state.phase = "battles";
      state.battles = fact.battles;
      return;
    case "list-locked":
      state.battles = evolveLists(state.battles, fact);
      return;
    case "mission-drawn":
      missionInPack(state, fact);
      state.battles = evolveLists(state.battles, fact);
      return;
    case "battles-merged": {
      const gone = known(findBattle(state.battles, fact.battle), fact.battle);
      const left = state.battles.filter((battle) => battle !== gone);
      const widen = (into: CityBattle) => ({ ...into, territories: [...into.territories, ...gone.territories] });
      state.battles = changeBattle(left, fact.into, widen);
      return;
    }
    case "battle-decided":
      state.battles = changeBattle(state.battles, fact.battle, (battle) => {
        possible(fightsIn(battle, seated(state, fact.winner)) && fightsIn(battle, seated(state, fact.loser)));
        return { ...battle, decided: true, winner: fact.winner, ...markOf(fact) };
      });
      return;
    case "pin-removed":
      seated(state, fact.player);
      return changeSquare(state, fact.territory, ({ pins, base, built }) => ({
        pins: pins.filter(({ player }) => player !== fact.player),
        base,
        built: built - fact.razed,
      }));
    case "collapse":
      seated(state, fact.player);
      indexOf(state.city, fact.territory);
      return;
    case "player-out":
      state.out = [...state.out, seated(state, fact.player)];
      return;
    case "round-opened":
      possible(fact.round > state.round);
      state.round = fact.round;
      state.phase = "orders";
      state.waiting = state.order = fact.order.map((player) => seated(state, player));
      state.missilesFired = [];
      state.battles = [];
      return;
    case "campaign-over":
      state.phase = "over";
      state.battles = [];
      state.winners = fact.winners.map((player) => seated(state, player));
      return;
    case "turn-added":
      possible(!state.order.includes(seated(state, fact.player)));
      state.order = [...state.order, fact.player];
      if (fact.now) state.waiting = [...state.waiting, fact.player];
      return;
    case "owner-set":
      return changeSquare(state, fact.territory, (square) => {
        const pins = fact.owner === null ? [] : [{ player: seated(state, fact.owner), placed: 0 }];
        possible(!isContested(square));
        return { pins, base: square.base, built: square.built };
      });
    case "forts-set":
      return changeSquare(state, fact.territory, ({ pins }) => ({ pins, base: fact.base, built: fact.built }));
    case "bonus-given":
      state.battles = evolveBonus(state.battles, fact);
      return;
    default:
      Object.assign(state, evolveRoster(state, fact, state.city.pack));
      if (fact.type === "player-withdrew") hasOrdered(state, fact.player);
  }
}

function seated(state: State, player: PlayerId): PlayerId {
  return playerOf(state, player).id;
}

function hasOrdered(state: Draft, player: PlayerId): void {
  const id = seated(state, player);
  state.waiting = state.waiting.filter((each) => each !== id);
}

function changeSquare(state: Draft, territory: string, change: (square: Square) => Square): void {
  const index = indexOf(state.city, territory);
  const changed = change(squareAt(state, index));
  possible(changed.base >= 0 && changed.built >= 0);
  const squares = state.squares.slice();
  squares[index] = changed;
  state.squares = squares;
}

/** Throws unless each battle's squares, sides and effects are this game's, and it is still to be fought. */
function checkBelonging(state: State, battles: readonly CityBattle[]): void {
  const fought = new Set<number>();
  for (const battle of battles) {
    indexOf(state.city, battle.id);
    for (const territory of battle.territories) {
      const index = indexOf(state.city, territory);
      possible(!fought.has(index));
      fought.add(index);
    }
    for (const player of playersOf(battle)) {
      const { effects } = sideOf(battle, seated(state, player));
      for (const effect of effects) known(own(state.city.pack.effects, effect), effect);
    }
    missionInPack(state, battle);
    possible(battle.attacker !== battle.defender && battle.id === battle.territories[0]);
    possible(!battle.decided && battle.winner === null);
  }
}

function missionInPack({ city }: State, { mission, deployment }: Pick<CityBattle, "mission" | "deployment">): void {
  if (mission !== null) known(own(city.pack.missions, mission), mission);
  if (deployment !== null) known(own(city.pack.deployments, deployment), deployment);
}
