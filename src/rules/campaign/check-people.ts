import { own } from "../../engine/known.ts";
import { refuse, type Refusal } from "../../engine/phrase.ts";
import { nameOf, type PlayerId } from "../../engine/seat.ts";
import type { BattlesPack } from "./pack.ts";
import type { ChangeOf, PeopleAction, Withdraw } from "./people-schemas.ts";
import { findSeat, withdrawalOf, type Roster } from "./roster.ts";

type Verdict = Refusal | undefined;

/** What the shared checks ask of a campaign's map. */
export interface Ground {
  readonly pack: BattlesPack;
  readonly mostPlayers: number;
  /** Every territory that the player stands on, contested or not. */
  landOf(player: PlayerId): string[];
  /** Why nobody can start there now. */
  checkStart(territory: string): Verdict;
}

export function checkPeople(roster: Roster, ground: Ground, action: PeopleAction): Verdict {
  const { player } = action;
  const seated = findSeat(roster, player) !== undefined;
  if (action.type !== "join" && !seated) return refuse("no-such-player", { id: player });
  switch (action.type) {
    case "join":
      if (seated) return refuse("id-taken", { id: player });
      if (roster.players.length >= ground.mostPlayers) return refuse("campaign-full", { most: ground.mostPlayers });
      if (!own(ground.pack.factions, action.faction)) return refuse("no-such-faction", { id: action.faction });
      if (action.territories.length === 0) return refuse("needs-land");
      return checkName(roster, action.name ?? player) ?? checkStarts(ground, action.territories);
    case "rejoin":
      if (!roster.out.includes(player)) return refuse("still-playing", { player });
      if (action.territories.length + ground.landOf(player).length === 0) return refuse("needs-land");
      return checkStarts(ground, action.territories);
    case "withdraw":
      return checkWithdrawal(roster, ground, action);
    case "hand-over":
      return checkName(roster, action.name);
  }
}

function checkName({ players }: Roster, name: string): Verdict {
  const taken = players.some((seat) => nameOf(seat).toLowerCase() === name.toLowerCase());
  return taken ? refuse("name-taken", { name }) : undefined;
}

function checkStarts(ground: Ground, territories: readonly string[]): Verdict {
  if (new Set(territories).size < territories.length) return refuse("start-repeated");
  return territories.map((territory) => ground.checkStart(territory)).find((refusal) => refusal !== undefined);
}

/** A garrison may be withdrawn again, to give it another volunteer or to free its land. */
function checkWithdrawal(roster: Roster, ground: Ground, { player, land, volunteer }: Withdraw): Verdict {
  const garrison = withdrawalOf(roster, player)?.land === "garrison" && ground.landOf(player).length > 0;
  if (roster.out.includes(player) && !garrison) return refuse("player-out", { player });
  if (roster.players.every(({ id }) => id === player || roster.out.includes(id))) return refuse("last-player");
  if (volunteer === undefined) return undefined;
  if (!findSeat(roster, volunteer)) return refuse("no-such-player", { id: volunteer });
  if (land === "neutral") return refuse("nothing-to-defend");
  return volunteer === player || withdrawalOf(roster, volunteer)
    ? refuse("volunteer-gone", { player: volunteer })
    : undefined;
}

/** An overrule neither knocks a player out nor brings one back. */
export function checkOwner(
  roster: Roster,
  ground: Ground,
  { territory, owner }: ChangeOf<"owner">,
  former: PlayerId | null,
): Verdict {
  if (owner === former) return refuse("no-change");
  if (owner !== null) {
    if (!findSeat(roster, owner)) return refuse("no-such-player", { id: owner });
    const garrison = withdrawalOf(roster, owner)?.land === "garrison";
    if (roster.out.includes(owner) && !garrison) return refuse("player-out", { player: owner });
  }
  const last = former !== null && !roster.out.includes(former) && ground.landOf(former).length === 1;
  return last ? refuse("last-territory", { player: former, territory }) : undefined;
}
