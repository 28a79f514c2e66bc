import type { PlayerId } from "../../../engine/seat.ts";
import type { Narrator } from "../../../messages/narrator.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import type { Ground } from "../../../rules/campaign/people.ts";
import type { PeopleAction } from "../../../rules/campaign/people-schemas.ts";
import type { Option } from "./fields.tsx";

/** What the organiser's forms need of one campaign's rules, for one position. */
export interface Desk<Change extends object = object> {
  readonly ground: Ground;
  readonly offerTeams: boolean;
  /** A change to the map now would send plans back. */
  readonly dropsPlans: boolean;
  readonly overrule: TerritoryOverrule<Change>;
  suggestStart(): string[];
  /** The view after a legal action. */
  outlook(action: PeopleAction): unknown;
}

export type DeskOf<View, Change extends object = object> = (game: {
  readonly view: View;
  readonly narrator: Narrator;
  readonly speaker: Speaker;
}) => Desk<Change>;

/** The change to a territory that only this campaign has. */
interface TerritoryOverrule<Change> {
  /** The kind of change, and its field that holds the answer. */
  readonly what: string;
  readonly name: string;
  /** Asks for one of `options`, or without them for a count. */
  question(territory: string): { label: string; options?: Option[]; note?: string };
  change(territory: string, answer: string): Change;
}

export interface FormProps {
  readonly desk: Desk;
  readonly player: PlayerId;
  /** The answer to a hand-over has the seat's new link. */
  readonly onDone: (answer?: { token?: string }) => void;
}
