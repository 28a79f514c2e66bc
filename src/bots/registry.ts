import type { Guide } from "../engine/rule-set.ts";
import { DEFAULT_MODEL } from "./battle-model.ts";
import type { Bot, BotKind, Bots, Thinker } from "./bot.ts";
import { randomBot } from "./random.ts";

export function botFor(rules: Guide & Bots, kind: BotKind, model = DEFAULT_MODEL): Bot {
  return (kind === "good" && rules.bot?.(model)) || randomBot(rules);
}

/** The same bot as {@link botFor} gives, for a server to pace. */
export function thinkerFor(rules: Guide & Bots, kind: BotKind): Thinker {
  return function* (...asked) {
    if (rules.think) return yield* rules.think(kind, ...asked);
    yield;
    return botFor(rules, kind)(...asked);
  };
}
