import { z } from "zod";
import { isClubs } from "../engine/history.ts";
import { LIMITS } from "../engine/limits.ts";
import { refuse, builtPhrase } from "../engine/phrase.ts";
import type { RuleTypes, RuleSet as EngineRules, Typed } from "../engine/rule-set.ts";
import { complain, distinct, listOf, SeatSchema } from "../engine/schemas.ts";
import type { Seat } from "../engine/seat.ts";
import type { RuleSet } from "./rule-set.ts";
import type { Position, Viewer } from "./shapes.ts";
import { OwnRefusal } from "./worded.ts";

type OwnRules = RuleSet<RuleTypes["state"], Typed, Typed>;

interface Own extends RuleTypes {
  setup: z.infer<typeof Opening>;
  state: RuleTypes["state"] & { readonly players: readonly Seat[]; readonly own: RuleTypes["state"] };
  view: { readonly state: Own["state"]; readonly viewer: Viewer };
  position: Position;
}

const Opening = z.object({
  players: listOf(SeatSchema, LIMITS.players, 1).superRefine(distinct("id")),
  options: z.looseObject({}).default({}),
});

/** The log keeps names that start with `club/` for itself. */
const Named = z.looseObject({ type: z.string().max(200) }).superRefine((given, context) => {
  if (isClubs(given)) complain(context, ["type"], "bad-value", { found: `"${given.type}"` });
});

/** A user's rule set as the engine wants one. What only the pages would ask is left empty. */
export function forTheEngine(rules: OwnRules): EngineRules {
  const stateOf = (players: readonly Seat[], own: RuleTypes["state"]) => ({
    round: own.round,
    phase: own.phase,
    players,
    own,
  });
  const adapted: EngineRules<Own> = {
    id: rules.id,
    schemas: {
      setup: Opening.transform(readBy((opening) => (rules.start(opening), opening))),
      action: Named.transform(readBy((given) => rules.readAction(given))),
      fact: Named.transform(readBy((given) => rules.readFact?.(given) ?? given)),
    },
    start: (opening) => stateOf(opening.players, rules.start(opening)),
    decide({ own }, action, dice) {
      if (own.phase === "over") return refuse("game-over");
      const decided = rules.decide(own, action, dice);
      if (Array.isArray(decided)) return decided;
      throw new OwnRefusal(decided.code, decided.message);
    },
    evolve: ({ players, own }, fact) => stateOf(players, rules.evolve(own, fact)),
    view: (state, viewer) => ({ state, viewer: viewer as Viewer }),
    disclose: ({ own }, deed, viewer) => ({ ...deed, ...rules.disclose?.(own, deed, viewer as Viewer) }),
    makePosition: ({ state, viewer }) => rules.position(state.own, viewer),
    parsePosition() {
      throw new Error("only a page reads a position back");
    },
    seats: ({ state }) => state.players,
    standings: ({ state }) => rules.standings?.(state.own) ?? [],
    candidates: ({ state }, player) => rules.legalActions?.(state.own, player) ?? [],
    tasks: () => [],
    check: () => undefined,
    sender: () => ({ players: [] }),
    label: () => undefined,
    tell: () => [],
    tellProposal: ({ type }) => builtPhrase(type),
  };
  return adapted;
}

/** Whatever the user's reader throws is a fault in the data. */
function readBy<Given, Read>(reader: (given: Given) => Read) {
  return (given: Given, context: z.RefinementCtx): Read => {
    try {
      return reader(given);
    } catch (error) {
      complain(context, [], "own-rules", { why: error instanceof Error ? error.message : String(error) });
      return z.NEVER;
    }
  };
}
