import { phrase, type Phrase } from "../../../engine/phrase.ts";
import { fightsIn, opponentOf } from "../../../rules/campaign/battle.ts";
import type { Withdraw } from "../../../rules/campaign/people-schemas.ts";
import { commanderOf } from "../../../rules/campaign/stand-ins.ts";
import type { LiveGame } from "../../game/context.ts";
import type { Campaign } from "../campaign.ts";

/** What a withdrawal does to each battle that the player has still to fight. */
export function battlesAffected(
  { guide, view, position }: LiveGame<Campaign>,
  after: Campaign["view"],
  { player, land }: Withdraw,
): Phrase[] {
  if (position.phase === "orders") {
    // An attack that is already on the map has no briefing yet.
    return (guide.campaign?.holdings(view) ?? []).flatMap(({ id: battle, players }) => {
      const opponent = players.find((each) => each !== player);
      if (opponent === undefined || !players.includes(player)) return [];
      return [phrase(land === "neutral" ? "people.preview.called-off" : "people.preview.stands", { battle, opponent })];
    });
  }
  const planned = position.upcoming?.filter(({ lapsed }) => !lapsed) ?? [];
  return [...position.battles, ...planned]
    .filter((battle) => !battle.decided && fightsIn(battle, player))
    .map((battle) => {
      const values = { battle: battle.id, opponent: opponentOf(battle, player) };
      if (battle.attacker === player && !position.battles.includes(battle))
        return phrase("people.preview.called-off", values);
      if (land === "neutral") return phrase("people.preview.forfeit", values);
      const defender = commanderOf(after, battle, player);
      return defender === undefined
        ? phrase("people.preview.organiser", values)
        : phrase("people.preview.volunteer", { ...values, defender });
    });
}
