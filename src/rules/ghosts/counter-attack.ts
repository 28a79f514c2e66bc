import { known } from "../../engine/known.ts";
import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { battleFor, changeBattle, type InBattle } from "../campaign/battle.ts";
import { seated } from "../campaign/roster.ts";
import { checkBattlesOpen } from "../campaign/rounds.ts";
import { toldAs, type Verdict } from "../campaign/rulebook.ts";
import { whereIs } from "./battle-ids.ts";
import { BATTLES, checkBattle, inBattle, inOrder, mustKnowBattle, tellBriefing, toldAt } from "./battles.ts";
import { counterAttackOn } from "./briefing.ts";
import { checkPrize } from "./conquest.ts";
import type { SectorBattle } from "./facts.ts";
import { lapse, legsAhead } from "./march.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import { forceOf, inForce, withGain, type State } from "./state.ts";

const offerIs = (offer: boolean) => (state: State, fact: InBattle) => inBattle(state, fact.battle, { offer });

/** A defender who wins may spend a point of reserve to strike back. If that wins too, the attacker cedes a sector. */
export const counterAttacks = {
  "offer-made": { fold: offerIs(true), tell: toldAt("ghosts.fact.offer-made") },
  "offer-ended": { fold: offerIs(false), tell: toldAt("ghosts.fact.offer-ended") },

  decline: {
    check: checkOffer,
    decide: (soFar, { player, ...action }) =>
      soFar.note({ type: "offer-declined", ...whereIs(battleFor(BATTLES, soFar.state, action)), player }),
  },
  "offer-declined": { fold: offerIs(false), tell: toldAt("ghosts.fact.offer-declined") },

  "counter-attack": {
    check: checkOffer,
    decide(soFar, action) {
      const opened = counterAttackOn(soFar.state, battleFor(BATTLES, soFar.state, action));
      const reserve = reserveOf(soFar.state, action.player) - 1;
      soFar.note({ type: "counter-attacked", answers: action.battle, reserve, opened });
      if (reserve === 0) endOffers(soFar, action.player);
    },
  },
  "counter-attacked": {
    fold(state, { answers, opened, reserve }) {
      mustKnowBattle(state, opened);
      const answered = changeBattle(state.battles, answers, (battle) => ({ ...battle, offer: false }));
      return {
        battles: inOrder(state, [...answered, opened]),
        ...inForce(state, opened.attacker, () => ({ reserve })),
      };
    },
    tell: ({ opened, reserve }) => [
      phrase("ghosts.fact.counter-attacked", { attacker: opened.attacker, defender: opened.defender, reserve }),
      tellBriefing(opened),
    ],
  },
  "force-routed": {
    fold(state, { battle, winner, loser }) {
      seated(state, winner);
      return { ...inBattle(state, battle, { owed: true }), ...inForce(state, loser, () => ({ reserve: 0 })) };
    },
    tell: toldAt("ghosts.fact.force-routed"),
  },

  cede: {
    check: (state, action) =>
      checkBattlesOpen(state) ??
      checkBattle(state, action.battle, (battle) => {
        if (!battle.owed) return refuse("nothing-owed");
        const player = whoCedes(state, battle);
        if (player !== action.player) return refuse("not-the-chooser", { player });
        return checkPrize(state, battle.defender, action.territory);
      }),
    decide(soFar, action) {
      const { id: battle, attacker: winner, defender: loser } = battleFor(BATTLES, soFar.state, action);
      soFar.note({ type: "sector-ceded", battle, winner, loser, territory: action.territory });
    },
  },
  "sector-ceded": {
    fold: (state, { battle, winner, territory }) => ({
      ...withGain(state, { territory, player: winner, how: "ceded" }),
      ...inBattle(state, battle, { owed: false }),
    }),
    tell: toldAs("ghosts.fact.sector-ceded"),
  },
} satisfies SomeRules;

function checkOffer(state: State, { battle, player }: InBattle & { player: PlayerId }): Verdict {
  const offered = ({ offer, defender }: SectorBattle) =>
    offer && defender === player ? undefined : refuse("no-offer", { player });
  return checkBattlesOpen(state) ?? checkBattle(state, battle, offered);
}

/** Who picks the sector that a won counter-attack takes. */
export function whoCedes(state: State, counter: SectorBattle): PlayerId {
  return state.land.options.cededBy === "loser" ? counter.defender : counter.attacker;
}

export function offerCounterAttack(soFar: SoFar, battle: SectorBattle): void {
  const { defender: player } = battle;
  if (reserveOf(soFar.state, player) > 0) soFar.note({ type: "offer-made", ...whereIs(battle), player });
}

export function rout(soFar: SoFar, counter: SectorBattle): void {
  soFar.note({ type: "force-routed", ...whereIs(counter), winner: counter.attacker, loser: counter.defender });
  halt(soFar, counter.defender);
}

/** The player's force goes no further, and has nothing left for a counter-attack. */
export function halt(soFar: SoFar, player: PlayerId): void {
  const force = known(forceOf(soFar.state, player), player);
  for (const leg of legsAhead(force)) lapse(soFar, force, leg);
  endOffers(soFar, player);
}

function endOffers(soFar: SoFar, player: PlayerId): void {
  for (const battle of soFar.state.battles) {
    if (battle.offer && battle.defender === player) soFar.note({ type: "offer-ended", ...whereIs(battle), player });
  }
}

function reserveOf(state: State, player: PlayerId): number {
  return forceOf(state, player)?.reserve ?? 0;
}
