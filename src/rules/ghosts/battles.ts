import { phrase, refuse, type MessageCode, type Phrase, type Values } from "../../engine/phrase.ts";
import { changeBattle, findBattle, playersOf, sideOf, type Battles, type InBattle } from "../campaign/battle.ts";
import { checkBattlesOpen } from "../campaign/rounds.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { isCounter, parseBattleId, titleOf, whereIs, type Where } from "./battle-ids.ts";
import type { SectorBattle } from "./facts.ts";
import { mustKnow, seatOf, type State } from "./state.ts";

/** An action can name a planned battle too, to fight it early. */
export const BATTLES: Battles<State, SectorBattle, Where> = {
  packOf: ({ land }) => land.pack,
  all: ({ battles, upcoming }) => [...battles, ...upcoming],
  change: ({ battles, upcoming }, id, change) =>
    findBattle(upcoming, id)
      ? { upcoming: changeBattle(upcoming, id, change) }
      : { battles: changeBattle(battles, id, change) },
  checkTime: (state, action) => checkBattlesOpen(state) ?? checkReached(state, action),
  placeOf: whereIs,
  titleOf,
};

function checkReached(state: State, action: InBattle & { type?: string; early?: boolean }): Verdict {
  const later = findBattle(state.upcoming, action.battle);
  // A game that was already on the table when its step lapsed can still be reported, as a friendly.
  if (later?.lapsed && !(action.early && action.type === "report")) return refuse("step-lapsed");
  return later && !action.early ? refuse("not-reached", { player: later.attacker, territory: later.site }) : undefined;
}

/** For what follows a result. It refuses a battle that has not opened, and leaves the rest to `then`. */
export function checkBattle(state: State, id: string, then: (battle: SectorBattle) => Verdict): Verdict {
  const battle = findBattle(state.battles, id);
  return battle ? then(battle) : refuse("no-such-battle", { id });
}

export function inBattle(state: State, id: string, change: Partial<SectorBattle>): Partial<State> {
  return BATTLES.change(state, id, (battle) => ({ ...battle, ...change }));
}

/** Battles are listed by the marching player's seat, then by step, each counter-attack after the battle it answers. */
export function inOrder(state: State, battles: SectorBattle[]): SectorBattle[] {
  const seat = ({ id }: SectorBattle) => seatOf(state, parseBattleId(id).player);
  return battles.sort(
    (a, b) => seat(a) - seat(b) || a.step - b.step || Number(isCounter(a.id)) - Number(isCounter(b.id)),
  );
}

export function mustKnowBattle(state: State, battle: SectorBattle): void {
  mustKnow(state, { players: playersOf(battle), sectors: [battle.site, battle.territory ?? battle.site] });
  for (const player of playersOf(battle)) sideOf(battle, player);
}

export function between(battle: SectorBattle): Where & Pick<SectorBattle, "attacker" | "defender"> {
  return { ...whereIs(battle), attacker: battle.attacker, defender: battle.defender };
}

/** As `toldAs`, for a fact that names a battle. */
export function toldAt(code: MessageCode): (fact: Where & Values) => Phrase[] {
  return (fact) => toldAs(code)({ ...fact, battle: titleOf(fact) });
}

export function tellBriefing(battle: SectorBattle): Phrase {
  const { attacker, defender } = battle;
  const [attack, defence] = [sideOf(battle, attacker).points, sideOf(battle, defender).points];
  return phrase("ghosts.fact.briefing", { battle: titleOf(whereIs(battle)), attacker, defender, attack, defence });
}
