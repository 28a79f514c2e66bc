import { known, own, possible } from "../../engine/known.ts";
import { nameOf, type PlayerId } from "../../engine/seat.ts";
import type { BattlesPack, CampaignPlayer } from "./pack.ts";
import type { PeopleAction, PeopleFact, Withdraw } from "./people-schemas.ts";

export type Withdrawal = Omit<Withdraw, "type">;

/** Who is in a campaign by now. */
export interface Roster {
  readonly players: readonly CampaignPlayer[];
  /** Those who give no orders: the knocked out and the withdrawn. */
  readonly out: readonly PlayerId[];
  readonly withdrawn: readonly Withdrawal[];
  /** The seats are no longer the setup's. */
  readonly reseated: boolean;
}

/** What a position adds once people have changed. */
export interface RosterPosition {
  readonly seats?: readonly CampaignPlayer[];
  readonly withdrawn?: readonly Withdrawal[];
}

export function firstRoster(players: readonly CampaignPlayer[]): Roster {
  return { players, out: [], withdrawn: [], reseated: false };
}

export function rosterPosition({ players, withdrawn, reseated }: Roster): RosterPosition {
  return { ...(reseated && { seats: players }), ...(withdrawn.length > 0 && { withdrawn }) };
}

export function parseRoster(
  first: readonly CampaignPlayer[],
  position: RosterPosition & { readonly players: Readonly<Record<PlayerId, { out: boolean }>> },
): Roster {
  const { seats: players = first, withdrawn = [] } = position;
  const out = players.map(({ id }) => id).filter((id) => own(position.players, id)?.out);
  return { players, out, withdrawn, reseated: position.seats !== undefined };
}

export function findSeat({ players }: Roster, player: PlayerId): CampaignPlayer | undefined {
  return players.find(({ id }) => id === player);
}

export function withdrawalOf({ withdrawn }: Roster, player: PlayerId): Withdrawal | undefined {
  return withdrawn.find((each) => each.player === player);
}

export function staying(roster: Roster): CampaignPlayer[] {
  return roster.players.filter(({ id }) => !withdrawalOf(roster, id));
}

/** Withdrawn with no garrison: they forfeit their battles, and lose by the round's end whatever they still hold. */
export function hasLeft(roster: Roster, player: PlayerId): boolean {
  return withdrawalOf(roster, player)?.land === "neutral";
}

/** The actions that only the organiser sends, though most of them name a player. */
export function isOrganisers<Action extends { type: string }>(
  action: Action,
): action is Extract<Action, { type: PeopleAction["type"] | "overrule" }> {
  const { type } = action;
  return type === "join" || type === "rejoin" || type === "withdraw" || type === "hand-over" || type === "overrule";
}

/** What an action does to the seats and to free land. What else follows is each campaign's own. */
export function rosterFact(roster: Roster, action: PeopleAction): PeopleFact {
  switch (action.type) {
    case "join": {
      const { type, player: id, territories, ...seat } = action;
      return { type: "player-joined", seat: { id, ...seat, start: known(territories[0], "start") } };
    }
    case "rejoin":
      return { type: "player-returned", player: action.player };
    case "withdraw":
      return { ...action, type: "player-withdrew" };
    case "hand-over": {
      const { player, name } = action;
      return { type: "seat-handed-over", player, name, former: nameOf(known(findSeat(roster, player), player)) };
    }
  }
}

export function evolveRoster<State extends Roster>(state: State, fact: PeopleFact, pack: BattlesPack): State {
  if (fact.type === "overruled") return state;
  if (fact.type === "player-joined") {
    possible(!findSeat(state, fact.seat.id));
    known(own(pack.factions, fact.seat.faction), fact.seat.faction);
    return { ...state, players: [...state.players, fact.seat], reseated: true };
  }
  const seat = known(findSeat(state, fact.player), fact.player);
  const out = state.out.filter((player) => player !== seat.id);
  const withdrawn = state.withdrawn.filter(({ player }) => player !== seat.id);
  switch (fact.type) {
    case "player-returned":
      return { ...state, out, withdrawn };
    case "player-withdrew": {
      const { type, ...withdrawal } = fact;
      if (fact.volunteer !== undefined) known(findSeat(state, fact.volunteer), fact.volunteer);
      return { ...state, out: [...out, seat.id], withdrawn: [...withdrawn, withdrawal] };
    }
    case "seat-handed-over": {
      const players = state.players.map((each) => (each === seat ? { ...seat, name: fact.name } : each));
      return { ...state, players, reseated: true };
    }
    case "battle-forfeited":
      return state;
  }
}
