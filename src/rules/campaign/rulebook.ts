import type { Dice } from "../../engine/dice.ts";
import { phrase, refuse, type MessageCode, type Phrase, type Refusal, type Values } from "../../engine/phrase.ts";
import type { Sender, Typed } from "../../engine/rule-set.ts";
import { seated, type Roster } from "./roster.ts";

export type Verdict = Refusal | undefined;

export interface ActionRule<State, Action, Fact> {
  check(state: State, action: Action): Verdict;
  /** States what an allowed action causes. */
  decide(soFar: FactsSoFar<State, Fact>, action: Action, dice: Dice): void;
  /** Where it is not sent as most actions are. */
  sender?(action: Action): Partial<Sender>;
  /** The words for a proposal of it. */
  claim?(action: Action): Phrase;
}

export interface FactRule<State, Fact> {
  /** The fields that the fact changes. It computes no rule, and throws on what the game cannot hold. */
  fold?(state: State, fact: Fact): Partial<State>;
  /** Its sentences in the log. */
  tell?(fact: Fact): Phrase[];
}

/** A rule for each type of `Action` and of `Fact`. `Stated` is all that those actions may state. */
export type Rules<State, Action extends Typed, Fact extends Typed, Stated = Fact> = {
  readonly [Type in Action["type"]]: ActionRule<State, Action & { type: Type }, Stated>;
} & { readonly [Type in Fact["type"]]: FactRule<State, Fact & { type: Type }> };

/** Takes an action's facts one by one, since a later one may hang on what an earlier one did. */
export interface FactsSoFar<State, Fact> {
  /** The game as the facts so far leave it. */
  readonly state: State;
  note(...facts: Fact[]): void;
}

/** It folds a fact only when the state is asked for, which most actions never do after their last. */
class FactList<State, Fact> implements FactsSoFar<State, Fact> {
  readonly facts: Fact[] = [];
  private folded = 0;

  constructor(
    private latest: State,
    private readonly evolve: (state: State, fact: Fact) => State,
  ) {}

  get state(): State {
    while (this.folded < this.facts.length) this.latest = this.evolve(this.latest, this.facts[this.folded++] as Fact);
    return this.latest;
  }

  note(...facts: Fact[]): void {
    this.facts.push(...facts);
  }
}

export interface Rulebook<State, Action, Fact> {
  check(state: State, action: Action): Verdict;
  decide(state: State, action: Action, dice: Dice): Fact[] | Refusal;
  evolve(state: State, fact: Fact): State;
  /** What an action would itself cause, for a preview. It is not checked, and any die that it rolls shows `face`. */
  tryOut(state: State, action: Action, face?: number): FactsSoFar<State, Fact>;
  sender(action: Action): Partial<Sender> | undefined;
  tell(fact: Fact): Phrase[];
  tellProposal(action: Action): Phrase;
}

/** What a campaign does whatever the action or the fact. */
interface Always<State, Action, Fact> {
  checkFirst?(state: State, action: Action): Verdict;
  /** States what now follows by itself, such as the next phase. */
  afterwards?(soFar: FactsSoFar<State, Fact>, before: State): void;
}

/** Joins a campaign's rules. An action or a fact that has no rule fails the type check. */
export function makeRulebook<State extends Roster & { phase: string }, Action extends Typed, Fact extends Typed>(
  rules: Rules<State, Action, Fact>,
  { checkFirst, afterwards }: Always<State, Action, Fact> = {},
): Rulebook<State, Action, Fact> {
  const byType = new Map<string, unknown>(Object.entries(rules));
  const ruleOf = ({ type }: Typed) => byType.get(type) as ActionRule<State, Action, Fact> & FactRule<State, Fact>;

  function check(state: State, action: Action): Verdict {
    if (state.phase === "over") return refuse("game-over");
    return checkFirst?.(state, action) ?? ruleOf(action).check(state, action);
  }

  function evolve(state: State, fact: Fact): State {
    // An imported log may have been edited.
    if ("player" in fact && typeof fact.player === "string") seated(state, fact.player);
    // With a spread here, every rule that reads the state is slower in Node 20.
    return Object.assign({}, state, ruleOf(fact).fold?.(state, fact));
  }

  return {
    check,
    evolve,
    decide(state, action, dice) {
      const refusal = check(state, action);
      if (refusal) return refusal;
      const soFar = new FactList(state, evolve);
      ruleOf(action).decide(soFar, action, dice);
      afterwards?.(soFar, state);
      return soFar.facts;
    },
    tryOut(state, action, face = 1) {
      const soFar = new FactList(state, evolve);
      ruleOf(action).decide(soFar, action, { roll: (_purpose, _subject, count) => Array<number>(count).fill(face) });
      return soFar;
    },
    sender: (action) => ruleOf(action).sender?.(action),
    tell: (fact) => ruleOf(fact).tell?.(fact) ?? [],
    tellProposal: (action) => ruleOf(action).claim?.(action) ?? phrase("claim.other", { action: action.type }),
  };
}

/** The `tell` of a fact whose fields are its message's values. */
export function toldAs(code: MessageCode): (fact: Values) => Phrase[] {
  return ({ type, ...values }) => [phrase(code, values)];
}
