import { Refused } from "../../engine/phrase.ts";
import { randomDice, type Random } from "../../engine/random.ts";
import type { Rulebook } from "./rulebook.ts";

/** Plays an action with random dice, and adds it to a record's `actions` with the faces that they showed. */
export function playInto<State, Action extends object, Fact>(
  actions: object[],
  rules: Rulebook<State, Action, Fact>,
  state: State,
  action: Action,
  random: Random,
): State {
  const dice: number[] = [];
  const facts = rules.decide(state, action, {
    roll(purpose, subject, count) {
      dice.push(...randomDice(random).roll(purpose, subject, count));
      return dice.slice(-count);
    },
  });
  if (!Array.isArray(facts)) throw new Refused(facts);
  actions.push(dice.length > 0 ? { ...action, dice } : action);
  return facts.reduce(rules.evolve, state);
}
