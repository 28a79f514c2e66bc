import { phrase, refuse } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { overruleRules, tellOwnerSet } from "../campaign/overrules.ts";
import { peopleRules, type Ground, type People } from "../campaign/people.ts";
import { hasLeft } from "../campaign/roster.ts";
import type { ActionRule, Verdict } from "../campaign/rulebook.ts";
import { BATTLES } from "./battles.ts";
import { halt } from "./counter-attack.ts";
import type { Fact } from "./facts.ts";
import { MOST_PLAYERS } from "./features.ts";
import { hasFeature, refit, type Refit } from "./land.ts";
import { askAgain } from "./plans.ts";
import type { SoFar, SomeRules } from "./rulebook.ts";
import { forceOf, inForce, ownerOf, sectorsOf, withOwner, type State } from "./state.ts";

const PEOPLE: People<State, Fact> = {
  groundOf,
  checkOwnerChange: checkMapChange,
  setOwner(soFar, territories, owner) {
    for (const territory of territories) setOwner(soFar, territory, owner);
    if (territories.length > 0) askAgain(soFar);
  },
  withdrew(soFar, { player, land }) {
    const { phase, planned } = soFar.state;
    if (forceOf(soFar.state, player) && phase === "battles") {
      soFar.note({ type: "force-disbanded", player });
      halt(soFar, player);
    }
    if (planned.includes(player)) soFar.note({ type: "plans-dropped", players: [player], again: false });
    if (phase !== "orders" || land === "garrison") return;
    clearLeavers(soFar);
    askAgain(soFar);
  },
};

const featureOverrule: ActionRule<State, Refit & { what: "feature" }, Fact> = {
  check: (state, change) => checkMapChange(state, change.territory) ?? checkFeature(state, change),
  decide(soFar, { what, ...made }) {
    soFar.note({ type: "feature-set", ...made });
    askAgain(soFar);
  },
};

export const people = {
  ...peopleRules(PEOPLE),
  ...overruleRules(PEOPLE, BATTLES, featureOverrule),
  "force-disbanded": { fold: (state, { player }) => inForce(state, player, () => ({ reserve: 0 })) },
  "owner-set": { fold: (state, { territory, owner }) => withOwner(state, territory, owner), tell: tellOwnerSet },
  "feature-set": {
    fold: ({ land, refits }, { type, ...made }) => ({ land: refit(land, made), refits: [...refits, made] }),
    tell: ({ territory, feature, present }) => [
      phrase("people.fact.feature", { territory, feature, present: String(present) }),
    ],
  },
} satisfies SomeRules;

function checkMapChange(state: State, id: string): Verdict {
  if (!state.land.graph.indexOf.has(id)) return refuse("no-such-territory", { id });
  // Marches, briefings and conquests all read the map as it stood when the orders closed.
  return state.phase === "orders" ? undefined : refuse("map-stands-still");
}

function checkFeature({ land }: State, { territory, feature, present }: Refit): Verdict {
  if (territory === land.hive || feature === "hive-city") return refuse("hive-stays");
  return hasFeature(land, territory, feature) === present ? refuse("no-change") : undefined;
}

function setOwner(soFar: SoFar, territory: string, owner: PlayerId | null): void {
  soFar.note({ type: "owner-set", territory, owner });
  if (territory !== soFar.state.land.hive) return;
  soFar.note({ type: "hive-held", owner, roundsHeld: 0, assaulted: [], barred: null });
}

/** Takes off the map those who have left with no garrison. */
export function clearLeavers(soFar: SoFar): void {
  const { state } = soFar;
  for (const { player } of state.withdrawn.filter((each) => hasLeft(state, each.player))) {
    for (const territory of sectorsOf(state, player)) setOwner(soFar, territory, null);
  }
}

export function groundOf(state: State): Ground {
  const { pack, graph, hive } = state.land;
  return {
    pack,
    mostPlayers: MOST_PLAYERS,
    landOf: (player) => sectorsOf(state, player),
    checkStart(territory) {
      if (!graph.indexOf.has(territory)) return refuse("no-such-territory", { id: territory });
      if (territory === hive) return refuse("start-in-hive");
      if (ownerOf(state, territory) !== null) return refuse("start-held", { territory });
      const entered = state.forces.some(({ legs }) => legs.some((leg) => leg.territory === territory));
      return entered ? refuse("start-on-a-march", { territory }) : undefined;
    },
  };
}
