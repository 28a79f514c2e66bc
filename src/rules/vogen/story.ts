import { phrase, type Phrase } from "../../engine/phrase.ts";
import { sideOf, tellLists } from "../campaign/battle.ts";
import { tellPeople } from "../campaign/tell-people.ts";
import { tellUnplayed } from "../campaign/unplayed.ts";
import type { Action } from "./actions.ts";
import type { CityBattle, Fact } from "./facts.ts";
import { own } from "../../engine/known.ts";

export function tell(fact: Fact): Phrase[] {
  switch (fact.type) {
    case "pin-placed": {
      const { player, territory, defender } = fact;
      if (defender === undefined) return [phrase("vogen.fact.pin-placed", { player, territory })];
      return [phrase("vogen.fact.attacked", { player, territory, defender })];
    }
    case "orders-closed":
      return [
        phrase("vogen.fact.orders-closed"),
        ...fact.missed.map((player) => phrase("vogen.fact.missed", { player })),
      ];
    case "battles-opened":
      return fact.battles.length === 0 ? [phrase("vogen.fact.no-battles")] : fact.battles.map(tellBattle);
    case "list-locked":
    case "mission-drawn":
      return [tellLists(fact)];
    case "battle-decided": {
      const { battle, winner, loser, score, throws, unplayed } = fact;
      const rule = throws ? "auto" : unplayed?.rule;
      const why = unplayed ? [tellUnplayed(battle, { ...unplayed, rule }, winner, [winner, loser])] : [];
      if (throws)
        return [...why, phrase("vogen.fact.rolled-off", { battle, winner, loser, high: throws[0], low: throws[1] })];
      if (unplayed) return why;
      if (!score) return [phrase("vogen.fact.battle-won", { battle, winner, loser })];
      const [high, low] = score;
      return [
        phrase(high === low ? "vogen.fact.draw-level" : "vogen.fact.draw-won", { battle, winner, loser, high, low }),
      ];
    }
    case "round-opened":
      return [phrase("vogen.fact.round-opened", { round: fact.round })];
    case "campaign-over":
      return [
        phrase("vogen.fact.campaign-over"),
        ...fact.winners.map((player) => phrase("vogen.fact.wins", { player })),
      ];
    case "player-joined":
    case "player-returned":
    case "player-withdrew":
    case "seat-handed-over":
    case "overruled":
    case "battle-forfeited":
    case "owner-set":
    case "bonus-given":
      return [tellPeople(fact)];
    case "turn-added":
      return [];
    case "forts-set":
      return [phrase("people.fact.forts", { territory: fact.territory, forts: fact.base + fact.built })];
    default: {
      const { type, ...values } = fact;
      return [phrase(`vogen.fact.${type}`, values)];
    }
  }
}

function tellBattle(battle: CityBattle): Phrase {
  const { id, attacker, defender } = battle;
  const [attack, defence] = [sideOf(battle, attacker).points, sideOf(battle, defender).points];
  return phrase("vogen.fact.battle-opened", { battle: id, attacker, defender, attack, defence });
}

export function tellProposal(action: Action): Phrase {
  if (action.type === "merge") return phrase("vogen.claim.merge", { battle: action.battle, into: action.into });
  if (action.type === "roll-off") return phrase("vogen.claim.roll-off", { battle: action.battle });
  if (action.type !== "report") return phrase("claim.other", { action: action.type });
  const { battle, winner, victoryPoints = {} } = action;
  if (winner !== undefined) return phrase("vogen.claim.win", { battle, winner });
  const scores = Object.entries(victoryPoints);
  // The rules ignore points given to a bystander, so telling only the first two could hide who wins.
  if (scores.length > 2) {
    return phrase("vogen.claim.draw-listed", { battle, scores: scores.map((each) => each.join(": ")).join(", ") });
  }
  const [player = "", opponent = ""] = Object.keys(victoryPoints);
  const [first, second] = [own(victoryPoints, player) ?? 0, own(victoryPoints, opponent) ?? 0];
  const ahead = first > second ? player : opponent;
  return phrase("vogen.claim.draw", {
    battle,
    player,
    opponent,
    first,
    second,
    winner: ahead,
    level: String(first === second),
  });
}
