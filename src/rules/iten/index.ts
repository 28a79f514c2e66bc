import type { Bots } from "../../bots/bot.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { ActionSchema } from "./actions.ts";
import { ITEN_THINKERS, itenBot } from "./bot/index.ts";
import { decide } from "./decide.ts";
import { demo } from "./demo.ts";
import { evolve } from "./evolve.ts";
import { FactSchema } from "./facts.ts";
import { guide, type Iten } from "./guide.ts";
import { SetupSchema } from "./setup.ts";
import { start } from "./state.ts";

export const iten: RuleSet<Iten> & Bots<Iten> = {
  ...guide,
  schemas: { setup: SetupSchema, action: ActionSchema, fact: FactSchema },
  start,
  decide,
  evolve,
  view: (state) => state,
  disclose: (_state, deed) => deed,
  demo,
  bot: () => itenBot,
  think: (kind, ...asked) => ITEN_THINKERS[kind](...asked),
};
