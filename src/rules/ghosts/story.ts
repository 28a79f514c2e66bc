import { phrase, type Phrase } from "../../engine/phrase.ts";
import { sideOf, tellLists } from "../campaign/battle.ts";
import { tellPeople } from "../campaign/tell-people.ts";
import { tellUnplayed } from "../campaign/unplayed.ts";
import type { Action } from "./actions.ts";
import { parseBattleId, titleOf, whereIs } from "./battle-ids.ts";
import type { Control, Fact, FactOf, SectorBattle } from "./facts.ts";

export function tell(fact: Fact): Phrase[] {
  switch (fact.type) {
    case "planned": {
      const { player, from, steps, reserve } = fact;
      if (steps.length === 0) return [phrase("ghosts.fact.stays", { player, reserve })];
      return [phrase("ghosts.fact.planned", { player, route: [from, ...steps].join(" "), reserve })];
    }
    case "orders-closed":
      return [
        phrase("ghosts.fact.orders-closed"),
        ...fact.missed.map((player) =>
          phrase(fact.lost.includes(player) ? "ghosts.fact.lost" : "ghosts.fact.missed", { player }),
        ),
      ];
    case "marches-begun":
      return [phrase("ghosts.fact.marches-begun", { count: fact.battles.length }), ...fact.battles.map(tellBriefing)];
    case "step-taken": {
      const { outcome, territory, flight } = fact.leg;
      if (outcome === "planned" || outcome === "attacking") return [];
      return [
        phrase(`ghosts.step.${outcome}`, { player: fact.player, territory, at: fact.at, flight: String(flight) }),
      ];
    }
    case "battle-opened": {
      const { attacker, defender, site: territory } = fact;
      return [phrase(fact.assault ? "ghosts.fact.assault" : "ghosts.fact.attack", { attacker, defender, territory })];
    }
    case "battle-lapsed":
      return fact.friendly ? [phrase("ghosts.standing.friendly", { battle: titleOf(fact) })] : [];
    case "list-locked":
    case "mission-drawn":
      return [tellLists({ ...fact, battle: titleOf(fact) })];
    case "bastion-rolled": {
      const { player, faces, earned } = fact;
      return [phrase("ghosts.fact.bastion-rolled", { battle: titleOf(fact), player, faces: faces.join(", "), earned })];
    }
    case "battle-decided":
      return tellResult(fact);
    case "counter-attacked": {
      const { attacker, defender } = fact.opened;
      return [
        phrase("ghosts.fact.counter-attacked", { attacker, defender, reserve: fact.reserve }),
        tellBriefing(fact.opened),
      ];
    }
    case "meeting-opened":
      return [
        phrase("ghosts.fact.meeting-opened", { absent: fact.absent.length }),
        ...fact.absent.map((player) => phrase("ghosts.fact.absent", { player })),
        ...fact.ties.flat().map((roll) => phrase("ghosts.fact.tie", { ...roll, total: roll.face + roll.tier })),
        phrase("ghosts.fact.order", { order: fact.order.map(({ player }) => player).join(" ") }),
      ];
    case "turn-given":
      return [];
    case "conquest-attempted": {
      const { player, loser, territory, need, total, faces, modifiers } = fact;
      const roll = [
        faces.join(" + "),
        ...modifiers.lines.map(({ amount }) => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`),
      ];
      const values = { player, loser, territory, need, total, roll: roll.join(" ") };
      return [phrase(fact.success ? "ghosts.fact.conquest-made" : "ghosts.fact.conquest-failed", values)];
    }
    case "sector-taken": {
      const { player, territory, loser, rivals } = fact;
      if (loser !== null) return [phrase("ghosts.fact.sector-taken", { player, territory, loser })];
      return [
        phrase("ghosts.fact.claim-stands", { player, territory }),
        ...rivals.map((rival) => phrase("ghosts.fact.claim-fails", { player: rival, territory })),
      ];
    }
    case "hive-held":
      return fact.owner === null
        ? []
        : [phrase("ghosts.fact.hive-held", { player: fact.owner, rounds: fact.roundsHeld })];
    case "campaign-over":
      return fact.winners.map((player) => phrase("ghosts.fact.campaign-over", { player }));
    case "player-joined":
    case "player-returned":
    case "player-withdrew":
    case "seat-handed-over":
    case "overruled":
    case "battle-forfeited":
    case "owner-set":
    case "bonus-given":
      return [tellPeople(fact)];
    case "force-disbanded":
      return [];
    case "feature-set": {
      const { territory, feature, present } = fact;
      return [phrase("people.fact.feature", { territory, feature, present: String(present) })];
    }
    case "plans-dropped":
      return fact.again ? [phrase("people.fact.plan-again")] : [];
    default: {
      const { type, ...values } = fact;
      return [phrase(`ghosts.fact.${type}`, "site" in fact ? { ...values, battle: titleOf(fact) } : values)];
    }
  }
}

function tellBriefing(battle: SectorBattle): Phrase {
  const { attacker, defender } = battle;
  const [attack, defence] = [sideOf(battle, attacker).points, sideOf(battle, defender).points];
  return phrase("ghosts.fact.briefing", { battle: titleOf(whereIs(battle)), attacker, defender, attack, defence });
}

function tellResult(fact: FactOf<"battle-decided">): Phrase[] {
  const { attacker, defender, winner, auto, standing, unplayed } = fact;
  const battle = titleOf(fact);
  const note = standing === "final" ? [] : [phrase(`ghosts.standing.${standing}`, { battle })];
  // The defender holds by a draw, so a win that no dice gave is a forfeit.
  const rule = auto ? "auto" : (unplayed?.rule ?? "forfeit");
  const why = unplayed ? [tellUnplayed(battle, { ...unplayed, rule }, winner, [attacker, defender])] : [];
  if (unplayed && !auto) return [...why, ...note];
  if (winner === null) return [phrase("ghosts.fact.draw", { battle, attacker, defender }), ...note];
  const values = { battle, winner, loser: winner === attacker ? defender : attacker };
  if (!auto) return [phrase(fact.moral ? "ghosts.fact.moral-victory" : "ghosts.fact.victory", values), ...note];
  const totals = [auto.attacker.total, auto.defender.total];
  return [
    ...why,
    phrase("ghosts.fact.auto-battle", { ...values, high: Math.max(...totals), low: Math.min(...totals) }),
    phrase("ghosts.fact.auto-throws", {
      attacker,
      defender,
      attack: auto.attacker.total,
      defence: auto.defender.total,
    }),
    ...note,
  ];
}

export function controlWorking({ facilities, value, points }: Control): string {
  return `${facilities} × ${value} = ${points}`;
}

export function tellProposal(action: Action): Phrase {
  if (action.type !== "report" && action.type !== "auto-battle") return phrase("claim.other", { action: action.type });
  const { player, step, counter } = parseBattleId(action.battle);
  const values = { player, step, counter: String(counter) };
  if (action.type === "auto-battle") return phrase("ghosts.claim.auto-battle", values);
  if (action.winner === undefined) return phrase("ghosts.claim.draw", values);
  return phrase("ghosts.claim.win", { ...values, winner: action.winner, moral: String(action.moral === true) });
}
