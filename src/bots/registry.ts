import type { Guide } from "../engine/rule-set.ts";
import { DEFAULT_MODEL, type BattleModel } from "./battle-model.ts";
import type { Bot, BotKind, Thinker } from "./bot.ts";
import { ghostsBot } from "./ghosts/index.ts";
import { ITEN_THINKERS, itenBot } from "./iten/index.ts";
import { randomBot } from "./random.ts";
import { vogenBot } from "./vogen/index.ts";

const GOOD_BOTS = new Map<string, (model: BattleModel) => unknown>([
  ["vogen", vogenBot],
  ["ghosts", ghostsBot],
  ["iten", () => itenBot],
]);

/** A large table takes long enough to think about that it is done in steps. */
const THINKERS = new Map<string, Readonly<Record<BotKind, unknown>>>([["iten", ITEN_THINKERS]]);

/** The same bot as {@link botFor} gives, for a server to pace. */
export function thinkerFor(guide: Guide, kind: BotKind): Thinker {
  function* atOnce(...asked: Parameters<Bot>): ReturnType<Thinker> {
    yield;
    return botFor(guide, kind)(...asked);
  }
  return (THINKERS.get(guide.id)?.[kind] as Thinker | undefined) ?? atOnce;
}

/** A rule set with no good bot of its own gets the random one. `model` is what a bot expects of a campaign's battles. */
export function botFor(guide: Guide, kind: BotKind, model = DEFAULT_MODEL): Bot {
  const good = kind === "good" ? GOOD_BOTS.get(guide.id) : undefined;
  return good ? (good(model) as Bot) : randomBot(guide);
}
