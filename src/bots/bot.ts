import type { Random } from "../engine/random.ts";
import type { RuleTypes } from "../engine/rule-set.ts";
import type { PlayerId } from "../engine/seat.ts";

export { BOT_KINDS, type BotKind } from "../club/bots-seated.ts";

/**
 * A computer player. It is given only its own seat's view, and keeps nothing between moves.
 * It never claims a battle's result, and gives undefined when it has nothing else to do.
 */
export type Bot<K extends RuleTypes = RuleTypes> = (
  view: K["view"],
  player: PlayerId,
  random: Random,
) => K["action"] | undefined;

/** Work that yields between its steps, so that a server can attend to others meanwhile. */
export type Thinking<Result> = Generator<void, Result, void>;

/** A bot that thinks in steps. */
export type Thinker<K extends RuleTypes = RuleTypes> = (
  ...asked: Parameters<Bot<K>>
) => Thinking<K["action"] | undefined>;
