import { namesAt } from "../../../club/holders.ts";
import type { AcceptedAction } from "../../../engine/rule-set.ts";
import type { LiveGame } from "../context.ts";

/** The game with its seats named for those who held them when an entry was made. */
export function namedAt(game: LiveGame, seq: number): LiveGame {
  return { ...game, narrator: game.narrator.naming(namesAt(game.club.handOvers, seq)) };
}

/** What an action of the rules did. With no `seq`, it is told of today's players. */
export function sentencesOf(
  { facts, seq = Infinity }: Pick<AcceptedAction, "facts"> & { seq?: number },
  game: LiveGame,
): string[] {
  return facts.flatMap((fact) => game.guide.tell(fact)).map(namedAt(game, seq).narrator.say);
}
