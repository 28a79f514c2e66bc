import { own } from "../../engine/known.ts";
import { nameOf } from "../../engine/seat.ts";
import { inLanguage, inEach, type Language, type Text } from "../../engine/text.ts";
import { findBattle } from "../campaign/battle.ts";
import { labelInPack } from "../campaign/labels.ts";
import { isCounter, titleOf, whereIs } from "./battle-ids.ts";
import { sectorName } from "./land.ts";
import type { State } from "./state.ts";

/** A `route` and an `order` are ids with spaces between. A `battle` is an id of this round or what `titleOf` gives. */
export function label({ land, players, battles, upcoming }: State, key: string, id: string): Text | undefined {
  const sector = (territory: string, language: Language) => inLanguage(sectorName(land, territory), language);
  const ids = id.split(" ");
  switch (key) {
    case "territory":
    case "from":
    case "at":
      return sectorName(land, id);
    case "battle": {
      const battle = findBattle(battles, id) ?? findBattle(upcoming, id);
      const title = battle ? titleOf(whereIs(battle)) : id;
      if (!isCounter(title)) return sectorName(land, title);
      const [site = ""] = title.split("/");
      return inEach((language) => `${sector(site, language)} (${inLanguage(land.pack.counterAttack.name, language)})`);
    }
    case "route":
      return inEach((language) => ids.map((step) => sector(step, language)).join(" → "));
    case "order":
      return ids.map((player) => nameOf(players.find((seat) => seat.id === player) ?? { id: player })).join(", ");
    case "feature":
      return own(land.pack.features, id)?.name;
    case "rule":
      return own(land.pack.specialRules, id)?.name;
    default:
      return labelInPack(land.pack, key, id);
  }
}
