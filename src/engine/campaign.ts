import type { Phrase } from "./phrase.ts";
import type { RuleTypes } from "./rule-set.ts";
import type { PlayerId, Seat } from "./seat.ts";
import type { Text } from "./text.ts";

/** A battle that two players are to fight on a real table. */
export interface Match {
  readonly id: string;
  /** The `battle` value for a phrase, which can still be worded in a later round. */
  readonly battle: string;
  /** The attacker, then the defender. */
  readonly sides: readonly [MatchSide, MatchSide];
  readonly decided: boolean;
  /** It may be played ahead of its turn, and the round does not wait for it yet. */
  readonly early: boolean;
  /** Other matches that could become one with it. */
  readonly mergesWith: readonly string[];
}

export interface MatchSide {
  readonly player: PlayerId;
  /** The garrison that `player` commands as a volunteer. */
  readonly garrison?: PlayerId;
  readonly points: number;
  readonly locked: boolean;
}

/** What a campaign asks of every army list, besides its points. */
export interface ArmyRules {
  readonly ownFaction: boolean;
  /** Whether they are allowed. */
  readonly namedCharacters: boolean;
  /** The most that a vehicle's front, side and rear add up to. */
  readonly mostArmour: number | null;
}

/** One side of a match, as its army list sees it. */
export interface ArmySide {
  readonly match: string;
  readonly battle: string;
  /** Whose side it is, whoever plays it. */
  readonly player: PlayerId;
  readonly opponent: PlayerId;
  /** Who plays it: its player, or a garrison's volunteer. With none, the organiser does. */
  readonly commander?: PlayerId;
  readonly faction: string;
  readonly points: number;
  readonly locked: boolean;
  readonly decided: boolean;
}

/** The armies that this round calls for. */
export interface Armies {
  readonly rules: ArmyRules;
  readonly factions: Readonly<Record<string, { readonly name: Text }>>;
  readonly sides: readonly ArmySide[];
}

export interface Holding {
  readonly id: string;
  readonly name: Text;
  readonly shape?: readonly (readonly [number, number])[];
  /** The holder, and then anyone attacking it. */
  readonly players: readonly PlayerId[];
}

export const UNPLAYED = ["defender", "auto", "forfeit"] as const;
export type Unplayed = (typeof UNPLAYED)[number];

/** How to settle what nobody has answered. */
export interface MovingOn {
  readonly unplayed: Unplayed;
  readonly away: readonly PlayerId[];
  /** Matches to leave alone. */
  readonly spared: readonly string[];
  /** The round that this ends is the last. */
  readonly final: boolean;
}

/** What a rule set that is played over weeks adds, for deadlines, club nights and notices. */
export interface CampaignGuide<K extends RuleTypes = RuleTypes> {
  matches(view: K["view"]): Match[];
  armies(view: K["view"]): Armies;
  holdings(view: K["view"]): Holding[];
  /** The seats as they are now, less those who have withdrawn: who is offered a place in the next chapter. */
  staying(view: K["view"]): readonly Seat[];
  /** Whose turn it is, where players act one at a time. Each such turn has a clock of its own. */
  soleTurn(view: K["view"]): PlayerId | undefined;
  /** The next action that takes the game past whoever has not answered. Undefined if only spared matches are left. */
  moveOn(view: K["view"], how: MovingOn): K["action"] | undefined;
  /** The sides of the first battle that these facts decide, if they decide one. */
  foughtBy(facts: readonly K["fact"][]): PlayerId[] | undefined;
  /** The action by which dice settle a match. */
  roll(match: Match): K["action"];
  /** What an awaited player does by doing nothing, unless it is a battle that awaits them. */
  pass(view: K["view"], player: PlayerId): K["action"] | undefined;
  /** The words for an order that can be queued for a player's turn, and undefined for any other action. */
  tellOrder(action: K["action"]): Phrase | undefined;
}
