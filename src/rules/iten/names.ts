import { nameOf } from "../../engine/seat.ts";
import { inLanguage, inEach, type Text } from "../../engine/text.ts";
import { findFigure, type Skirmish } from "./skirmish.ts";

/** A figure's name for a sentence, which must say whose it is when both sides have a Sergeant. */
export function nameApart(game: Skirmish, id: string): Text | undefined {
  const { name, player } = findFigure(game, id) ?? {};
  const owner = game.players.find((each) => each.id === player);
  if (name === undefined || !owner) return name;

  return inEach((language) => {
    const own = inLanguage(name, language);
    const shared = game.figures.some(
      (other) => other.player !== player && inLanguage(other.name ?? other.id, language) === own,
    );
    return shared ? `${own} (${nameOf(owner)})` : own;
  });
}
