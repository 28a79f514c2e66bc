import type { Player, Position, Standing, Typed, Viewer } from "./shapes.ts";

export interface Dice {
  /** Six-sided faces. The purpose and the subject name the roll in the log. */
  roll(purpose: string, subject: string, count: number): number[];
}

export interface Refusal {
  readonly code: string;
  readonly message: string;
}

/** An action that was accepted, with what it caused. */
export interface AcceptedAction<Action, Fact> {
  readonly action: Action;
  readonly facts: readonly Fact[];
}

/** A game of your own. Each function is pure, and changes nothing that it is given. Actions and facts are plain JSON. */
export interface RuleSet<
  State extends Pick<Position, "round" | "phase">,
  Action extends Typed,
  Fact extends Typed,
  Seen extends Position = Position,
> {
  /** What its records have as `rules`. */
  readonly id: string;
  /** Throw if the opening makes no game: the error's message is passed on. */
  start(opening: { readonly players: readonly Player[]; readonly options: Readonly<Record<string, unknown>> }): State;
  /** Makes an action of untrusted data, or throws. A schema's `parse` will do. */
  readAction(given: unknown): Action;
  /** The same for the facts in an export's log. With none, they are trusted. */
  readFact?(given: unknown): Fact;
  /** All the rules are here. It is never asked once the phase is `over`. */
  decide(state: State, action: Action, dice: Dice): Fact[] | Refusal;
  /** Applies an outcome, and judges nothing. */
  evolve(state: State, fact: Fact): State;
  /** Lists what the viewer may see. */
  position(state: State, viewer: Viewer): Seen;
  /** As much of a past deed as the viewer may see by now. With none, the log is public. */
  disclose?(state: State, deed: AcceptedAction<Action, Fact>, viewer: Viewer): AcceptedAction<Action, Fact>;
  legalActions?(state: State, player?: string): Action[];
  standings?(state: State): Standing[];
}
