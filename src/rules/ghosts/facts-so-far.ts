import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import type { State } from "./state.ts";

/** The facts of one action so far, and the game as they leave it: one result can set several forces marching. */
export class FactsSoFar {
  readonly facts: Fact[] = [];

  constructor(public state: State) {}

  note(...facts: Fact[]): void {
    this.facts.push(...facts);
    this.state = facts.reduce(evolve, this.state);
  }
}
