import { pick } from "../engine/random.ts";
import type { Guide, RuleTypes } from "../engine/rule-set.ts";
import type { Bot } from "./bot.ts";

export function randomBot<K extends RuleTypes>(guide: Guide<K>): Bot<K> {
  return (view, player, random) =>
    pick(
      guide.candidates(view, player).filter((action) => !guide.sender(view, action).agreeOn),
      random,
    );
}
