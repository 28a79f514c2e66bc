import { known, own, possible } from "../../engine/known.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import { changeBattle, playersOf, sideOf, type Battles } from "../campaign/battle.ts";
import { listRules, mustKnowMission } from "../campaign/lists.ts";
import { seated } from "../campaign/roster.ts";
import { checkBattlesOpen, checkOrdersOpen } from "../campaign/rounds.ts";
import { briefings } from "./briefing.ts";
import { indexOf } from "./city.ts";
import type { CityBattle } from "./facts.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import type { State } from "./state.ts";

/** A battle goes by its square's id. */
export const BATTLES: Battles<State, CityBattle> = {
  packOf: ({ city }) => city.pack,
  all: ({ battles }) => battles,
  change: ({ battles }, id, change) => ({ battles: changeBattle(battles, id, change) }),
  checkTime: checkBattlesOpen,
  placeOf: ({ id }) => ({ battle: id }),
  titleOf: ({ battle }) => battle,
};

/** The battles open with the round's last order, or when the organiser closes the orders. */
export const battles = {
  "close-orders": {
    check: checkOrdersOpen,
    decide(soFar) {
      soFar.note({ type: "orders-closed", missed: [...soFar.state.waiting] });
      openBattles(soFar);
    },
  },
  "orders-closed": {
    fold(state, { missed }) {
      for (const player of missed) seated(state, player);
      return { waiting: [] };
    },
    tell: ({ missed }) => [
      phrase("battles.fact.orders-closed"),
      ...missed.map((player) => phrase("vogen.fact.missed", { player })),
    ],
  },
  "battles-opened": {
    fold(state, { battles }) {
      mustBelong(state, battles);
      return { phase: "battles", battles };
    },
    tell: ({ battles }) => (battles.length === 0 ? [phrase("vogen.fact.no-battles")] : battles.map(tellBattle)),
  },
  ...listRules(BATTLES),
} satisfies SomeRules;

export function openAfterLastOrder(soFar: SoFar, before: State): void {
  if (before.waiting.length !== 1) return;
  if (soFar.state.phase === "orders" && soFar.state.waiting.length === 0) openBattles(soFar);
}

function openBattles(soFar: SoFar): void {
  soFar.note({ type: "battles-opened", battles: briefings(soFar.state) });
}

/** Throws unless each battle's squares, sides and effects are this game's, and it is still to be fought. */
function mustBelong(state: State, battles: readonly CityBattle[]): void {
  const { city } = state;
  const fought = new Set<number>();
  for (const battle of battles) {
    indexOf(city, battle.id);
    for (const index of battle.territories.map((territory) => indexOf(city, territory))) {
      possible(!fought.has(index));
      fought.add(index);
    }
    for (const player of playersOf(battle)) {
      for (const effect of sideOf(battle, seated(state, player)).effects) known(own(city.pack.effects, effect), effect);
    }
    mustKnowMission(city.pack, battle);
    possible(battle.attacker !== battle.defender && battle.id === battle.territories[0]);
    possible(!battle.decided && battle.winner === null);
  }
}

function tellBattle(battle: CityBattle): Phrase {
  const { id, attacker, defender } = battle;
  const [attack, defence] = [sideOf(battle, attacker).points, sideOf(battle, defender).points];
  return phrase("vogen.fact.battle-opened", { battle: id, attacker, defender, attack, defence });
}
