import type { PlayerId } from "../../../engine/seat.ts";
import type { Ground } from "../../../rules/campaign/check-people.ts";
import type { PeopleAction } from "../../../rules/campaign/people-schemas.ts";

/** What the organiser's forms need of one campaign's rules, for the position as it stands. */
export interface Desk {
  readonly ground: Ground;
  readonly offerTeams: boolean;
  /** A change to the map now would send plans back. */
  readonly dropsPlans: boolean;
  suggestStart(): string[];
  /** The view after a legal action. */
  outlook(action: PeopleAction): unknown;
}

export interface FormProps {
  readonly desk: Desk;
  readonly player: PlayerId;
  /** The answer to a hand-over has the seat's new link. */
  readonly onDone: (answer?: { token?: string }) => void;
}
