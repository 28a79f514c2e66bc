import { phrase, type Phrase } from "../../engine/phrase.ts";
import { nameOf } from "../../engine/seat.ts";
import type { MapFact, PeopleFact } from "./people-schemas.ts";

export function tellPeople(fact: PeopleFact | MapFact): Phrase {
  switch (fact.type) {
    case "player-joined":
      return phrase("people.fact.joined", { name: nameOf(fact.seat), faction: fact.seat.faction });
    case "player-returned":
      return phrase("people.fact.returned", { player: fact.player });
    case "player-withdrew": {
      const { player, land, volunteer: defender } = fact;
      if (defender !== undefined) return phrase("people.fact.defended", { player, defender });
      return phrase(`people.fact.${land}`, { player });
    }
    case "seat-handed-over":
      return phrase("people.fact.handed-over", { name: fact.name, former: fact.former });
    case "overruled":
      return phrase("people.fact.overruled", { reason: fact.reason });
    case "battle-forfeited":
      return phrase("people.fact.forfeited", { player: fact.player, battle: fact.title });
    case "owner-set": {
      const { territory, owner: player } = fact;
      if (player === null) return phrase("people.fact.freed", { territory });
      return phrase("people.fact.owner", { territory, player });
    }
    case "bonus-given": {
      const { player, title: battle, points, total, reopens } = fact;
      const values = { player, battle, before: total - points, total };
      return reopens === undefined ? phrase("people.fact.bonus", values) : phrase("people.fact.bonus-reopens", values);
    }
  }
}
